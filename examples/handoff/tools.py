from tenuto import tool

PARCELS = {"P-881": {"at": "Lyon depot", "due": "Thursday"}}


@tool
async def track_parcel(parcel: str) -> dict:
    """Where a parcel is, and when it will arrive."""
    return PARCELS[parcel]
