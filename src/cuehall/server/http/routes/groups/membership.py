"""A group, its members, its links and its tables."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Request

from cuehall.club.groups import groups, joining, members, tables
from cuehall.disciplines.position import DEFAULT_GAME
from cuehall.disciplines.registry import CaromGame
from cuehall.server.addresses import address_for_links
from cuehall.server.http.services import CurrentCaller
from cuehall.server.protocol.groups import Joining, Named, Secret, TableChoice, Teaching
from cuehall.server.protocol.training import Sharing
from cuehall.server.reasons import ServerReason
from cuehall.training.fields import Key
from cuehall.training.own_tables import OwnTables

router = APIRouter(prefix="/api", include_in_schema=False)
Origin = Annotated[str, Query(max_length=300)]
"""That of the page which asks."""


@router.get("/groups")
async def list_groups(caller: CurrentCaller) -> list[groups.Group]:
    return await caller.query(groups.groups_of)


@router.post("/groups")
async def create_group(new: groups.NewGroup, caller: CurrentCaller) -> str:
    caller.count_as_new_table()
    return await caller.query(groups.create_group, new, time.time())


@router.post("/groups/invitation")
async def read_invitation(link: Secret, caller: CurrentCaller) -> joining.Invitation:
    return await caller.query(joining.invitation, link.key)


@router.post("/groups/join")
async def join(wanted: Joining, caller: CurrentCaller) -> str:
    caller.count_as_new_table()
    return await caller.query(joining.join, wanted.key, wanted.name, time.time())


@router.post("/groups/pair")
async def pair(link: Secret, caller: CurrentCaller) -> str:
    if (group_id := await caller.query(joining.pair, link.key, time.time())) is None:
        raise ServerReason.CODE_EXPIRED.error()
    return group_id


@router.post("/groups/{group_id}/settings")
async def change_group(group_id: Key, settings: groups.GroupSettings, caller: CurrentCaller) -> None:
    await caller.query(groups.change_group, group_id, settings)


@router.post("/groups/{group_id}/delete")
async def delete_group(group_id: Key, caller: CurrentCaller) -> None:
    await caller.query(groups.delete_group, group_id)


@router.post("/groups/{group_id}/leave")
async def leave(group_id: Key, caller: CurrentCaller) -> None:
    await caller.query(members.leave, group_id)


@router.post("/groups/{group_id}/name")
async def change_name(group_id: Key, wanted: Named, caller: CurrentCaller) -> None:
    await caller.query(members.change_name, group_id, wanted.name)


@router.get("/groups/{group_id}/members")
async def list_members(group_id: Key, caller: CurrentCaller) -> list[members.Member]:
    return await caller.query(members.list_members, group_id)


@router.post("/groups/{group_id}/members/{member_id}/role")
async def change_role(group_id: Key, member_id: Key, wanted: Teaching, caller: CurrentCaller) -> None:
    await caller.query(members.make_teacher, group_id, member_id, wanted.teacher)


@router.post("/groups/{group_id}/members/{member_id}/remove")
async def remove_member(group_id: Key, member_id: Key, caller: CurrentCaller) -> None:
    await caller.query(members.remove_member, group_id, member_id)


@router.get("/groups/{group_id}/link")
async def read_link(
    group_id: Key, caller: CurrentCaller, request: Request, origin: Origin = ""
) -> joining.GroupLink | None:
    key = await caller.query(joining.join_key, group_id)
    return _link(request, origin, f"join={key}") if key else None


@router.post("/groups/{group_id}/link")
async def share_link(group_id: Key, wanted: Sharing, caller: CurrentCaller) -> None:
    await caller.query(joining.share_link, group_id, wanted.shared)


@router.get("/groups/{group_id}/tablets")
async def list_tablets(group_id: Key, caller: CurrentCaller) -> list[members.Member]:
    return await caller.query(members.list_tablets, group_id)


@router.post("/groups/{group_id}/tablets")
async def begin_pairing(
    group_id: Key, tablet: Named, caller: CurrentCaller, request: Request, origin: Origin = ""
) -> joining.GroupLink:
    code = await caller.query(joining.pairing_code, group_id, tablet.name, time.time())
    return _link(request, origin, f"pair={code}")


@router.get("/groups/{group_id}/tables")
async def list_tables(group_id: Key, caller: CurrentCaller) -> list[tables.SharedTable]:
    return await caller.query(tables.shared_with, group_id)


@router.post("/groups/{group_id}/tables")
async def share_table(group_id: Key, own_table: TableChoice, caller: CurrentCaller) -> None:
    await caller.query(tables.share_table, group_id, own_table.id)


@router.post("/groups/{group_id}/tables/{shared_id}/withdraw")
async def withdraw_table(group_id: Key, shared_id: Key, caller: CurrentCaller) -> None:
    await caller.query(tables.withdraw_table, group_id, shared_id)


@router.get("/own-tables/shared")
async def list_all_tables(caller: CurrentCaller) -> list[tables.SharedTable]:
    return await caller.query(tables.shared_with, None)


@router.post("/own-tables/shared")
async def use_table(shared: TableChoice, caller: CurrentCaller, game: CaromGame = DEFAULT_GAME) -> OwnTables:
    return await caller.query(tables.use_table, game, shared.id, time.time())


def _link(request: Request, origin: str, fragment: str) -> joining.GroupLink:
    return joining.link_to(address_for_links(request.app.state.settings, origin), origin, fragment)
