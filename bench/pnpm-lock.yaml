lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@braintrust/lingua':
        specifier: 0.1.0
        version: 0.1.0(@anthropic-ai/sdk@0.63.1(zod@4.6.7))(openai@5.23.2(zod@4.6.7))
      '@streamparser/json':
        specifier: 0.0.26
        version: 0.0.26
      arktype:
        specifier: ^3.0.7
        version: 3.0.7
      camelcase-keys:
        specifier: ^10.0.3
        version: 10.0.3
      turnwire:
        specifier: link:..
        version: link:..
      typebox:
        specifier: ^1.4.7
        version: 1.4.7
      valibot:
        specifier: ^1.6.0
        version: 1.6.0
      zod:
        specifier: ^4.6.7
        version: 4.6.7

packages:

  '@anthropic-ai/sdk@0.63.1':
    resolution: {integrity: sha512-wMA/Xx5GLO+npV992YKUfsmlI6699XG/jFjCPTf/nsMBfUh3e3KmNiOKuhqSMZibOjoLOlhYc7L4pfLPI8A+RA==}
    hasBin: true
    peerDependencies:
      zod: ^3.25.0 || ^4.0.0
    peerDependenciesMeta:
      zod:
        optional: true

  '@babel/runtime@7.29.20':
    resolution: {integrity: sha512-Q7uQeXR2XfuvErVZpkPQR71QDIuQ7jNCDgERD8JWLWyREcNj3MGHnt8DMstJPlCnwx5SwNcDsg7ZB/5GqcW+LQ==}
    engines: {node: '>=6.9.0'}

  '@braintrust/lingua-wasm@0.1.0':
    resolution: {integrity: sha512-yHCE77Ypm4qX4EJGsm9/AGtukh1jgQmAN7rY/ycmSoVbr/61WJAsDyn1e+JX3jwn2GAA4i4M7ZZg9OIau10ffg==}
    engines: {pnpm: '>=10.27.0'}

  '@braintrust/lingua@0.1.0':
    resolution: {integrity: sha512-jURO2/LmIFLRIZcW7QuGUVwNBEaFMCLqlvKLqY8ET/Ok0Wuwrqmd0ZA7jiaDqAkHCnSUk0DHibfksUahxL5loA==}
    engines: {pnpm: '>=10.27.0'}
    peerDependencies:
      '@anthropic-ai/sdk': ^0.63.0
      openai: ^5.22.0

  '@streamparser/json@0.0.26':
    resolution: {integrity: sha512-46597LNFI+MFdUnzX2QJWwmdTRdq0XVD+vVNJTtGVzIrnCuhG9pFo1OAzbNBqci8UJgk/X5KJZ6LcV+y7PTuDQ==}

  arktype@3.0.7:
    resolution: {integrity: sha512-IEVnYOc2NbEVUktQ6TfIhZL7zzHhl5vZnSQDCjjsZrqZ4BEuHwXLf9wlAjAbPqgRotNE9u3rh6er1+bJ0iCsLA==}
    hasBin: true

  camelcase-keys@10.0.3:
    resolution: {integrity: sha512-+WSfgt7e6uZSWfEO9xdFmWEf/bwvA6lJY2mmj4U+N1MHY6h01jQUlZ2dyxnaL4dumg/cxXyRci1fKUtGQfX5+g==}
    engines: {node: '>=20'}

  camelcase@9.0.0:
    resolution: {integrity: sha512-TO9xmyXTZ9HUHI8M1OnvExxYB0eYVS/1e5s7IDMTAoIcwUd+aNcFODs6Xk83mobk0velyHFQgA1yIrvYc6wclw==}
    engines: {node: '>=20'}

  json-schema-to-ts@3.1.1:
    resolution: {integrity: sha512-+DWg8jCJG2TEnpy7kOm/7/AxaYoaRbjVB4LFZLySZlWn8exGs3A4OLJR966cVvU26N7X9TWxl+Jsw7dzAqKT6g==}
    engines: {node: '>=16'}

  map-obj@6.0.0:
    resolution: {integrity: sha512-PwDvwt/tK70+luLw5k9ySLtzLAzwf7tZTY9GBj63Y010nHRPjwHcQTpTd5JwQqITC2ty7prtxBo71iwyYY0TAg==}
    engines: {node: '>=20'}

  openai@5.23.2:
    resolution: {integrity: sha512-MQBzmTulj+MM5O8SKEk/gL8a7s5mktS9zUtAkU257WjvobGc9nKcBuVwjyEEcb9SI8a8Y2G/mzn3vm9n1Jlleg==}
    hasBin: true
    peerDependencies:
      ws: ^8.18.0
      zod: ^3.23.8
    peerDependenciesMeta:
      ws:
        optional: true
      zod:
        optional: true

  quick-lru@7.3.0:
    resolution: {integrity: sha512-k9lSsjl36EJdK7I06v7APZCbyGT2vMTsYSRX1Q2nbYmnkBqgUhRkAuzH08Ciotteu/PLJmIF2+tti7o3C/ts2g==}
    engines: {node: '>=18'}

  tagged-tag@1.0.0:
    resolution: {integrity: sha512-yEFYrVhod+hdNyx7g5Bnkkb0G6si8HJurOoOEgC8B/O0uXLHlaey/65KRv6cuWBNhBgHKAROVpc7QyYqE5gFng==}
    engines: {node: '>=20'}

  ts-algebra@2.0.0:
    resolution: {integrity: sha512-FPAhNPFMrkwz76P7cdjdmiShwMynZYN6SgOujD1urY4oNm80Ou9oMdmbR45LotcKOXoy7wSmHkRFE6Mxbrhefw==}

  type-fest@5.10.0:
    resolution: {integrity: sha512-NoSdpq/WEiAg5sjmBkmV/hfxv6HJH4NqPNrqjtSO5CwRmpsDfaf4begxW34KdJykH/l1yHtwBWQkCRdoXO8mPA==}
    engines: {node: '>=20'}

  typebox@1.4.7:
    resolution: {integrity: sha512-KonYdBj3gOgG/rH96TlUs/f+eaEDqiKRW7KU4/LE/tEjEnRCcfpYLofBfHfNMBAiBosmY55e4YeCPuE+NXmJtg==}

  valibot@1.6.0:
    resolution: {integrity: sha512-r8Cpu38zehdfONp8KbtWDDAFR3S3sklmSm0hAn61yC5WUKJvMr4LTds+c3kQqkjw4bKliHlo29doqZk0mbiTXQ==}
    peerDependencies:
      typescript: '>=5'
    peerDependenciesMeta:
      typescript:
        optional: true

  zod@4.6.7:
    resolution: {integrity: sha512-g8W2D2kU6a8untc053fX1uVBKzM7yqAxW/3zwk83+6RyF2+SKOuV+c0wBDhUwzV1PaGapmZH+rmcUzPf+3CGwg==}

snapshots:

  '@anthropic-ai/sdk@0.63.1(zod@4.6.7)':
    dependencies:
      json-schema-to-ts: 3.1.1
    optionalDependencies:
      zod: 4.6.7

  '@babel/runtime@7.29.20': {}

  '@braintrust/lingua-wasm@0.1.0': {}

  '@braintrust/lingua@0.1.0(@anthropic-ai/sdk@0.63.1(zod@4.6.7))(openai@5.23.2(zod@4.6.7))':
    dependencies:
      '@anthropic-ai/sdk': 0.63.1(zod@4.6.7)
      '@braintrust/lingua-wasm': 0.1.0
      openai: 5.23.2(zod@4.6.7)

  '@streamparser/json@0.0.26': {}

  arktype@3.0.7: {}

  camelcase-keys@10.0.3:
    dependencies:
      camelcase: 9.0.0
      map-obj: 6.0.0
      quick-lru: 7.3.0
      type-fest: 5.10.0

  camelcase@9.0.0: {}

  json-schema-to-ts@3.1.1:
    dependencies:
      '@babel/runtime': 7.29.20
      ts-algebra: 2.0.0

  map-obj@6.0.0: {}

  openai@5.23.2(zod@4.6.7):
    optionalDependencies:
      zod: 4.6.7

  quick-lru@7.3.0: {}

  tagged-tag@1.0.0: {}

  ts-algebra@2.0.0: {}

  type-fest@5.10.0:
    dependencies:
      tagged-tag: 1.0.0

  typebox@1.4.7: {}

  valibot@1.6.0: {}

  zod@4.6.7: {}
