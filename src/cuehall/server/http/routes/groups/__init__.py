"""Groups. These routes are the page's own. docs/club.md says who may use each."""

from fastapi import APIRouter

from cuehall.server.http.routes.groups import homework, membership, standings

router = APIRouter()
for part in membership, homework, standings:
    router.routes.extend(part.router.routes)
