"""The routes of drafts: keeping them, and taking them to and from files."""

from fastapi import APIRouter

router = APIRouter()
