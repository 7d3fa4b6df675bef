"""No acknowledged edit is lost, whatever fails. One team keeps editing on one cluster, through every fault in turn.

The seed decides the order of the faults, whom they strike and what is edited; the timing is the machine's.
`DIORAMA_FAULT_ROUNDS` and `DIORAMA_FAULT_SEED` make a longer or another run, as scripts/faults does.
"""

import os
import time
from random import Random

import pytest

from tests.faults.audit import audit
from tests.faults.cluster import Cluster, peak_memory
from tests.faults.faults import FAULTS
from tests.faults.team import Team
from tests.harness.server import diorama

pytestmark = pytest.mark.timeout(400)

SEED = int(os.environ.get("DIORAMA_FAULT_SEED", "1"))
ROUNDS = int(os.environ.get("DIORAMA_FAULT_ROUNDS", "1"))
PLAN = [(turn, name) for turn in range(ROUNDS) for name in Random(f"{SEED} {turn}").sample(sorted(FAULTS), len(FAULTS))]
MOST_MEMORY = 400 * 2**20


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.start()
        yield cluster


@pytest.fixture(scope="module")
def team(cluster):
    with Team(cluster, SEED) as team:
        yield team


@pytest.mark.parametrize(("turn", "name"), PLAN)
def test_nothing_is_lost_when(cluster, team, turn, name):
    random = Random(f"{SEED} {turn} {name}")
    team.flows()
    time.sleep(random.random() / 4)

    FAULTS[name](cluster, team, random)

    team.flows()
    audit(cluster, team)
    assert all((peak_memory(web) or 0) < MOST_MEMORY for web in cluster.webs)


def test_in_the_end_all_is_healthy_and_no_job_is_left(cluster, team):
    with team.at_rest():
        cluster.wait_until_healthy()
        team.until(lambda: not cluster.sql("SELECT FROM jobs_job WHERE state IN ('queued', 'running')"))
        verified = diorama(cluster.environment, "verify")

    assert verified.returncode == 0, verified.stdout + verified.stderr
    saved = sum(len(editor.acknowledged) for editor in team.editors)
    print(f"{saved:,} acknowledged commands through {len(PLAN)} faults with seed {SEED}")
