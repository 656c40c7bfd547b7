"""Campaigns: linked battles, fought from two pools. All their rules are our rulings (docs/campaigns.md)."""
