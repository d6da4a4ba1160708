"""Rebirth (輪廻): a run of six short lives, each under rules of its own. All of it is ours."""
