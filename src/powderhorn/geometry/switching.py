"""Never compiled. Python changes threads only while it interprets, so compiled code calls in here now and then."""


def let_other_threads_run() -> None:
    """Entering an interpreted function is enough: Python hands over if another thread has waited for its turn."""
