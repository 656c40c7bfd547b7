"""The table editor's page and routes."""

from fastapi import APIRouter

router = APIRouter()
