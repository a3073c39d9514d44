"""Starts the driver that its arguments name, then answers each line of input with the text of the address bar."""
import subprocess
import sys

import pyatspi


def is_address_bar(node):
    return node and node.getRole() == pyatspi.ROLE_ENTRY and "address" in node.name.lower()


subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=sys.stderr)
sys.stdout.reconfigure(encoding="utf-8")
bar = None
for _ in sys.stdin:
    bar = bar or pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_address_bar)
    print("bar:" + (bar.queryText().getText(0, -1) if bar else ""), flush=True)
