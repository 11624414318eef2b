"""Removes folders, whatever a run left in them."""

from __future__ import annotations

import os


def remove_tree(path: str) -> None:
    """Remove a folder if possible. Unlike shutil.rmtree, this copes with locked and deep ones."""
    try:
        os.rmdir(path)
    except OSError:
        try:
            empty(path)
            os.rmdir(path)
        except OSError:
            return


def empty(folder: str) -> None:
    """Remove everything in a folder, without following links."""
    if os.path.islink(folder):
        os.unlink(folder)
        return
    os.chmod(folder, 0o700)
    while names := os.listdir(folder):
        for name in names:
            path = f"{folder}/{name}"
            if os.path.islink(path) or not os.path.isdir(path):
                os.unlink(path)
                continue
            # Its contents move up a level, so no path or recursion grows with the depth.
            os.chmod(path, 0o700)
            for inner in os.scandir(path):
                if inner.is_dir(follow_symlinks=False):
                    os.chmod(inner.path, 0o700)
                    os.rename(inner.path, f"{folder}/{os.urandom(8).hex()}")
                else:
                    os.unlink(inner.path)
            os.rmdir(path)
