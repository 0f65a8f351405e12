"""`monkeyspin doctor`: what is wrong with this box, and how to mend it."""

import argparse

from monkeyspin.doctor import check_box, check_config
from monkeyspin.doctor.findings import Verdict
from monkeyspin.errors import BadInputError, RunError


def run(args: argparse.Namespace) -> int:
    hardware, config = check_config(args.config)
    print(config)
    verdicts = [config.verdict]
    for finding in check_box(hardware, args.state_dir):
        print(finding, flush=True)
        verdicts.append(finding.verdict)

    failures = verdicts.count(Verdict.FAIL)
    print(
        f"\nChecks that failed: {failures}."
        if failures
        else "\nNothing stops this box from playing."
    )
    if config.verdict is Verdict.FAIL:
        return BadInputError.exit_status
    return RunError.exit_status if failures else 0
