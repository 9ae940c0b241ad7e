from typing import Protocol

from ...output import LLMOutput


class AsyncLLMOutputStreamingCallback(Protocol):
    """Receives the output so far of the request at `batch_index` in a batch."""

    async def __call__(self, batch_index: int, llm_output: LLMOutput) -> None: ...


class AsyncSingleLLMOutputStreamingCallback(Protocol):
    """Receives the output so far of a single request."""

    async def __call__(self, llm_output: LLMOutput) -> None: ...


class AsyncEmbeddingStreamingCallback(Protocol):
    """Receives the progress of a job that computes embeddings."""

    async def __call__(self, progress: int) -> None: ...
