"""The page that prints a board, to play on paper."""

from fastapi import APIRouter, Request, Response

from app.web.pages import page

router = APIRouter(include_in_schema=False)


@router.api_route("/print", methods=["GET", "HEAD"])
async def print_a_board(request: Request) -> Response:
    return page(request, "print.html")
