import multiprocessing
import sys
import time
from concurrent.futures import Future, wait

import pytest

from ai.nets.rtneat import RtNeat
from ai.records import as_array
from game.lab.evolver import Evolver
from game.lab.nursery import JOB_TICKS
from game.lab.rehearsal import rehearse
from game.lab.session import Session
from game.lab.workers import InlineWorker, Workers
from game.modes.bot import Bot, Member
from game.modes.outcome import Outcome
from game.modes.tanks.conduct import SPECIES
from game.modes.tanks.events import Happening
from game.modes.tanks.pool import network_bytes
from game.store.bots import find_bot, save_bot
from game.store.settings import Settings
from tests.scenes import ARENA, DUEL

PLAYER, FRESH = find_bot(ARENA, "veteran@0.5"), ARENA.bots["fresh"]
LEVEL = ARENA.generate(0, *ARENA.default_size)


class SlowWorker(InlineWorker):
    """Holds each result back until the test lets it through."""

    def submit(self, function, job):
        self.job, self.future = job, Future()
        return self.future

    def finish(self):
        self.future.set_result(rehearse(self.job))


def begin(worker=None, swarm=FRESH, budget=20, **options):
    session = Session(
        ARENA,
        PLAYER,
        swarm,
        7,
        worker or InlineWorker(),
        Settings(rehearsal_budget=budget),
        **options,
    )
    session.start_round(LEVEL)
    return session


def play(session, ticks):
    for _ in range(ticks):
        session.tick()
    return session.match.checksum()


def hits_a_minute(swarm):
    hits = ticks = 0
    for seed in range(10):
        match = ARENA.start(LEVEL, PLAYER, swarm, seed)
        match.world.waves.has_boss = False
        match.advance(sys.maxsize)
        hits, ticks = hits + match.world.sides[0].wounds, ticks + match.ticks
    return hits * 1800 / ticks


def test_a_random_swarm_learns_within_a_minute_of_play():
    search = RtNeat(ARENA.school.sensors, ARENA.school.outputs, ARENA.school.live, seed=1)
    swarm = Bot("random", members=tuple(Member(search.blueprint(slot)) for slot in range(50)))
    session = Session(ARENA, PLAYER, swarm, 1, InlineWorker())
    session.start_round(LEVEL)
    play(session, 1800)
    taught = hits_a_minute(session.champion("taught", whole=True))
    assert taught > max(5 * hits_a_minute(swarm), hits_a_minute(ARENA.bots["veteran"]) / 2)


def test_results_take_effect_at_fixed_ticks_and_the_seed_repeats_them():
    session = begin()
    assert play(session, 5 * JOB_TICKS) == play(begin(), 5 * JOB_TICKS)
    assert session.arrivals == [job * JOB_TICKS for job in (2, 3, 4, 5)]


def test_play_goes_on_while_a_result_is_late_and_the_log_reproduces_it():
    worker = SlowWorker()
    live = begin(worker)
    for delay in (200, 13, 170):
        play(live, delay)
        if not worker.future.done():
            worker.finish()
    ending = play(live, 217)
    assert live.arrivals == [201, 261, 384]
    assert play(begin(follow=live.arrivals), 600) == ending != play(begin(), 600)


def test_a_job_whose_process_dies_is_posted_again():
    with Workers() as workers:
        session = begin(workers)
        play(session, JOB_TICKS)
        for child in multiprocessing.active_children():
            child.kill()
        for _ in range(20):
            wait([session.courier.pending])
            play(session, JOB_TICKS)
            if session.arrivals:
                break
            time.sleep(0.1)
    assert session.births > 0
    assert session.arrivals[0] > 2 * JOB_TICKS


def test_with_evolution_off_the_opponent_stays_as_it_is():
    session = begin()
    session.evolving = False
    play(session, 600)
    assert session.births == 0
    assert session.champion("same", whole=True).members == FRESH.members


def test_a_scripted_opponent_cannot_evolve():
    session = begin(swarm=ARENA.bots["veteran"])
    play(session, 200)
    assert not session.can_evolve
    assert session.tallies().keys() == {"veteran"}


def test_what_happens_on_the_real_field_counts_toward_fitness():
    session = begin(budget=0)
    play(session, 10 * JOB_TICKS)
    ages = Evolver.decode(ARENA.school, session._nursery._latest.state).search.ages
    assert ages.sum() > 1000
    assert session.births == 0


def test_newborns_are_announced_and_belong_to_a_named_species():
    session, frame, born = begin(budget=150), None, []
    for _ in range(600):
        session.tick()
        frame = session.match.frame(frame)
        births = [event.tank for event in frame.events if event.what == Happening.BORN]
        born += [session.recruits[frame.tanks[slot].brain] for slot in births]
    assert born
    assert len({recruit.key for recruit in born}) == len(born)
    assert all(recruit.key >= 50 and recruit.species in SPECIES for recruit in born)


def test_a_tank_keeps_its_brain_for_life():
    session, brains = begin(), {}
    for _ in range(600):
        session.tick()
        tanks = as_array(session.match.world.tanks)
        for tank in tanks[(tanks["alive"] == 1) & (tanks["give"] == 1)]:
            network = network_bytes(session.match.brains)[tank["brain"]].tobytes()
            assert brains.setdefault((tank["slot"], tank["spawned_at"]), network) == network
    assert len(set(brains.values())) > 10


def test_the_swarm_keeps_what_it_learnt_into_the_next_round():
    session = begin()
    play(session, 400)
    lineup = [session.recruits[brain] for brain in session.match.roster]
    match = session.start_round(LEVEL)
    assert [session.recruits[brain] for brain in match.roster] == lineup


@pytest.mark.parametrize(("whole", "members", "playing"), [(True, 50, 12), (False, 1, 1)])
def test_a_saved_nemesis_fields_the_very_networks_that_were_playing(whole, members, playing):
    session = begin()
    play(session, 400)
    save_bot(session.champion("Nemesis", whole), ARENA)
    nemesis = find_bot(ARENA, "nemesis")
    assert (len(nemesis.members), len(nemesis.lineup)) == (members, playing)

    loaded, live = ARENA.start(LEVEL, PLAYER, nemesis, 5), ARENA.start(LEVEL, PLAYER, nemesis, 5)
    for place, brain in zip(live.roster, session.match.roster, strict=False):
        live.rewire(place, session.match.brains[brain].network)
    for match in (loaded, live):
        match.advance(sys.maxsize)
    assert loaded.checksum() == live.checksum()


def test_a_duel_opponent_evolves_too():
    session = Session(
        DUEL, DUEL.bots["random"], FRESH, 0, InlineWorker(), Settings(rehearsal_budget=500)
    )
    match = session.start_round(DUEL.generate(0, *DUEL.default_size))
    while match.outcome == Outcome.UNDECIDED and session.clock < 600:
        session.tick()
    assert session.births > 0
