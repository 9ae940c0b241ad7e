lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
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

  map-obj@6.0.0:
    resolution: {integrity: sha512-PwDvwt/tK70+luLw5k9ySLtzLAzwf7tZTY9GBj63Y010nHRPjwHcQTpTd5JwQqITC2ty7prtxBo71iwyYY0TAg==}
    engines: {node: '>=20'}

  quick-lru@7.3.0:
    resolution: {integrity: sha512-k9lSsjl36EJdK7I06v7APZCbyGT2vMTsYSRX1Q2nbYmnkBqgUhRkAuzH08Ciotteu/PLJmIF2+tti7o3C/ts2g==}
    engines: {node: '>=18'}

  tagged-tag@1.0.0:
    resolution: {integrity: sha512-yEFYrVhod+hdNyx7g5Bnkkb0G6si8HJurOoOEgC8B/O0uXLHlaey/65KRv6cuWBNhBgHKAROVpc7QyYqE5gFng==}
    engines: {node: '>=20'}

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

  '@streamparser/json@0.0.26': {}

  arktype@3.0.7: {}

  camelcase-keys@10.0.3:
    dependencies:
      camelcase: 9.0.0
      map-obj: 6.0.0
      quick-lru: 7.3.0
      type-fest: 5.10.0

  camelcase@9.0.0: {}

  map-obj@6.0.0: {}

  quick-lru@7.3.0: {}

  tagged-tag@1.0.0: {}

  type-fest@5.10.0:
    dependencies:
      tagged-tag: 1.0.0

  typebox@1.4.7: {}

  valibot@1.6.0: {}

  zod@4.6.7: {}
