"""The provider's own error, inside the exception that a vendor's SDK raises for it."""

from typing import Any

from ._results import Body


def provider_error(thrown: Exception) -> Body | None:
    """The provider's error body or event, where an SDK raised that."""
    keys = vars(thrown)
    match _sdk_of(thrown):
        case "stainless":
            error = keys.get("body")
        case "google":
            error = keys.get("details")
        case "boto3":
            said = keys["response"].get("Error", {})
            code = said.get("Code", "")
            return {code[:1].lower() + code[1:]: {"message": said.get("Message")}}
        case _:
            return None
    if not isinstance(error, dict):
        return None
    # Anthropic's and Google's SDKs keep the whole event, and OpenAI's the error inside it.
    return error if "error" in error else {"error": error}


def http_status(thrown: Exception) -> object:
    keys = vars(thrown)
    match _sdk_of(thrown):
        case "stainless":
            return keys.get("status_code")
        case "google":
            return keys.get("code")
        case "boto3":
            return keys["response"].get("ResponseMetadata", {}).get("HTTPStatusCode")
        case _:
            return None


def unparsed_completion(thrown: Exception) -> Any:
    """OpenAI's helpers raise in place of a reply that stopped too early for them to parse."""
    is_stop = type(thrown).__name__ in ("LengthFinishReasonError", "ContentFilterFinishReasonError")
    return vars(thrown).get("completion") if is_stop and _sdk_of(thrown) == "stainless" else None


def _sdk_of(thrown: Exception) -> str | None:
    """Stainless generates the SDKs of both Anthropic and OpenAI."""
    module = type(thrown).__module__
    if module.partition(".")[0] in ("anthropic", "openai"):
        return "stainless"
    if module == "google.genai.errors":
        return "google"
    is_converse = vars(thrown).get("operation_name") in ("Converse", "ConverseStream")
    return "boto3" if is_converse else None
