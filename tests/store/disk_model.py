"""What a power cut could leave on a disk, worked out from a program's real system calls.

The disk promises no more than POSIX does. Until a file is synced, each sector written to it may be
old, new or garbage, and its length any that it has had. Until the directory is synced, each name in
it may stand for any file that it has stood for, or for none.
"""

import re
import subprocess
import sys
from pathlib import Path

SECTOR = 512
_CALLS = "openat,write,pwrite64,ftruncate,fsync,fdatasync,/^(unlink|rename|link)"
_CALL = re.compile(r"(\w+)\((.*)\) += \d+")
_TEXT = re.compile(r'[<"]((?:\\x\w\w)+)[>"]')


def traced(log, module, *arguments, options=(f"-etrace={_CALLS}",)):
    """Run a module under strace. Gives each call that worked: its name, its texts and its line."""
    strace = ["strace", "-f", "--seccomp-bpf", "-qqyxx", "-s65536", "-o", log]
    command = [*strace, *options, sys.executable, "-m", module, *arguments]
    subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.DEVNULL, check=True)
    for name, line in _CALL.findall(log.read_text()):
        texts = _TEXT.findall(re.sub("AT_FDCWD<.*?>", "", line))
        yield name, [bytes.fromhex(text.replace("\\x", "")) for text in texts], line


class _File:
    def __init__(self, data=b""):
        self.cached = bytearray(data)
        self.sync()

    def sync(self):
        self._synced, self._lengths, self._written = bytes(self.cached), [len(self.cached)], set()

    def write(self, data, offset):
        self.resize(max(len(self.cached), offset + len(data)))
        self.cached[offset : offset + len(data)] = data
        self._written.update(range(offset - offset % SECTOR, offset + len(data), SECTOR))

    def resize(self, length):
        self.cached = self.cached[:length].ljust(length, b"\0")
        self._lengths.append(length)

    def after_a_cut(self, random, garbles):
        data = bytearray(self._synced.ljust(max(self._lengths), b"\0"))
        share_lost = random.choice((0, 0.02, 0.5, 0.98, 1))
        for at in sorted(self._written):
            if random.random() >= share_lost:
                data[at : at + SECTOR] = self.cached[at : at + SECTOR].ljust(SECTOR, b"\0")
            elif garbles and random.random() < 0.5:
                data[at : at + SECTOR] = random.randbytes(SECTOR)
        return data[: random.choice((self._lengths[-1], random.choice(self._lengths)))]


class Disk:
    """One directory. `follow` it through the calls, and ask at any point what a cut would leave."""

    def __init__(self, directory):
        self._directory = directory
        self._files = {path.name: _File(path.read_bytes()) for path in directory.iterdir()}
        self._listings = [dict(self._files)]

    def follow(self, call, texts, line):
        """Whether the call concerned this directory."""
        path = Path(texts[0].decode())
        if self._directory not in (path, path.parent):
            return False
        files, last_number = self._files, line.rpartition(" ")[2]
        if path == self._directory:
            if "sync" in call:
                self._listings.clear()
        elif call == "openat":
            files.setdefault(path.name, _File())
        elif call == "pwrite64":
            files[path.name].write(texts[1], int(last_number))
        elif call == "ftruncate":
            files[path.name].resize(int(last_number))
        elif "sync" in call:
            files[path.name].sync()
        elif call.startswith("unlink"):
            del files[path.name]
        elif call.startswith("link"):
            files[Path(texts[1].decode()).name] = files[path.name]
        else:
            assert call.startswith("rename"), f"{call} is not modelled"
            files[Path(texts[1].decode()).name] = files.pop(path.name)
        if dict(files) not in self._listings[-1:]:
            self._listings.append(dict(files))
        return True

    def cut(self, random, directory, garbles):
        """Fill another directory with what might be left."""
        left = {}
        for name in sorted({name for listing in self._listings for name in listing}):
            if file := random.choice(self._listings).get(name):
                if file not in left:
                    left[file] = file.after_a_cut(random, garbles)
                (directory / name).write_bytes(left[file])
