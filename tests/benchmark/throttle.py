"""Slow a whole browser down. DevTools' CPU throttling would leave the worker at full speed."""

import os
import signal
import threading
import time
from contextlib import contextmanager

RUN_SECONDS = 0.002


def get_process_group(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(entry["id"] for entry in processes if entry["type"] == "browser"))
    if group == os.getpgrp():
        raise RuntimeError(f"The browser must have its own process group, got group={group}")
    return group


@contextmanager
def throttle_browser(browser, slowdown):
    """Let the browser's processes run for 1 / `slowdown` of the time. This needs POSIX signals."""
    if slowdown == 1:
        yield
        return
    group, is_finished = get_process_group(browser), threading.Event()

    def run_duty_cycle():
        while not is_finished.is_set():
            start = time.perf_counter()
            time.sleep(RUN_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((slowdown - 1) * (time.perf_counter() - start))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=run_duty_cycle)
    thread.start()
    try:
        yield
    finally:
        is_finished.set()
        thread.join()
