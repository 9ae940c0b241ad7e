"""A FastAPI service with snake_case models of its own. Run it with `uvicorn app:app`."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID, uuid4

from fastapi import FastAPI
from pydantic import BaseModel, Field

from turnwire.chat import AssistantMessage, Message, TextContent


class ByEmail(BaseModel):
    channel: Literal["email"] = "email"
    email_address: str


class ByPhone(BaseModel):
    channel: Literal["phone"] = "phone"
    office_hours: tuple[int, int]


class NewTicket(BaseModel):
    reply_to: Annotated[ByEmail | ByPhone, Field(discriminator="channel")]
    urgency_level: Annotated[int, Field(ge=1, le=5)] = 3
    messages: list[Message]


class Ticket(NewTicket):
    ticket_id: UUID
    opened_at: datetime
    due_on: date
    closed_at: datetime | None = None


app = FastAPI(title="Support")


@app.post("/tickets", operation_id="open_ticket")
def open_ticket(new: NewTicket) -> Ticket:
    now = datetime.now(UTC)
    answer = AssistantMessage(content=[TextContent(text="We are on it.")], stop_reason="stop")
    return Ticket(
        reply_to=new.reply_to,
        urgency_level=new.urgency_level,
        messages=[*new.messages, answer],
        ticket_id=uuid4(),
        opened_at=now,
        due_on=now.date() + timedelta(days=6 - new.urgency_level),
    )
