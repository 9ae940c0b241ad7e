/** Thrown by a generated client for a status outside 2xx. */
export class ApiError extends Error {
  override name = "ApiError";
  readonly status: number;
  readonly headers: Headers;

  constructor(
    route: string,
    { status, headers }: Pick<Response, "status" | "headers">,
    /** Parsed as the operation's `Error` type. If it does not fit, it is as it came, and `cause` says why. */
    readonly body: unknown,
    options?: ErrorOptions,
  ) {
    super(`${route} answered with status ${status}`, options);
    this.status = status;
    this.headers = headers;
  }
}
