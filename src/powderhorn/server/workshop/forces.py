"""The force builder's page and routes."""

from fastapi import APIRouter

router = APIRouter()
