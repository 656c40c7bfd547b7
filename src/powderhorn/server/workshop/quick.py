"""The quick battle's page and routes."""

from fastapi import APIRouter

router = APIRouter()
