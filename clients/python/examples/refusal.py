"""Meets a refusal, with asyncio."""

import asyncio
import os

from picafija import AsyncClient, RefusedError


async def main() -> None:
    async with AsyncClient(os.environ.get("PICAFIJA_SERVER", "http://127.0.0.1:50051")) as client:
        room = await client.create_room()
        try:
            await client.submit_secret(room.code, "1123")
        except RefusedError as error:
            print(error.reason, error.field)  # CODE_REPEATED_DIGIT secret


asyncio.run(main())
