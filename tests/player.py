"""The whole daemon on the simulator, worked through its pins in virtual time."""

from monkeyspin.cli.assembly import FirstGame
from monkeyspin.cli.seats import parse_seats
from monkeyspin.cli.setup import parse_setup
from monkeyspin.cli.simulation import Simulation
from monkeyspin.daemon.runners import InlineRunner
from monkeyspin.games import find_game
from monkeyspin.ui.screen import Scene
from monkeyspin_sim.clock import VirtualClock
from monkeyspin_sim.driver import Driver

INSTANT = '[play]\npace = "instant"\n'
NO_LESSONS = "[play]\nteach = false\n"


class Player(Driver):
    """A Driver that can also read the screen, as a player would, and peep at the table."""

    def __init__(self, state_dir, config="", game=None, players=None, seed=1):
        self.state_dir, self.config, self.seed = state_dir, config, seed
        self.screens_met = []
        self.on_step = None
        first = game and FirstGame(find_game(game), *parse_seats(find_game(game), players))
        clock = VirtualClock()
        self.simulation = Simulation(parse_setup(config), state_dir, clock, seed, first)
        self.director = self.simulation.loop.director
        self.world = self.director.world
        self._last_screen = None
        runner = InlineRunner(self.simulation.loop)
        super().__init__(self.simulation.box, runner, clock, self.simulation.faults)

    def step(self):
        super().step()
        if self.screen is not self._last_screen:
            self._last_screen = self.screen
            self.screens_met.append(self.showing)
        if self.on_step:
            self.on_step()

    @property
    def screen(self):
        return self.director.stage.screen

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def table(self):
        return self.world.presenter.table

    @property
    def moves(self):
        return [played.move for played in self.table.saved().played]

    @property
    def pixels(self):
        """What the model of the OLED has decoded from the bus."""
        return self.box.oled.image().tobytes()

    def close(self):
        self.program.close()

    def restarted(self, config=None):
        """Another box on the same saves, with other luck for any new game."""
        self.close()
        return Player(self.state_dir, self.config if config is None else config, seed=self.seed + 1)

    def settle(self):
        """Wait until a person is wanted, and the guards against mashing have passed."""
        while self.program.running and (
            isinstance(self.screen, Scene) or hasattr(self.screen, "pause")
        ):
            self.wait(0.01 if self.world.instant else 0.1)
        self.wait(0.1 if self.world.instant else max(0.45, self.screen.guard))

    def wait_for(self, screen, seconds=120):
        give_up = self.clock.now + seconds
        while self.showing != screen:
            assert self.clock.now < give_up, f"{screen} never came; still at {self.showing}"
            self.wait(0.02)

    def turn_to(self, words):
        """Turn to the menu's item with this English label or title."""
        items = self.screen.items()
        labels = [item.label.translated("en") for item in items]
        titles = [item.title and item.title.translated("en") for item in items]
        place = labels.index(words) if words in labels else titles.index(words)
        self.turn(place - self.screen.chosen, 0.02)

    def choose(self, words):
        self.turn_to(words)
        self.press("push")

    def pause_and_choose(self, words):
        self.press("back")
        self.choose(words)

    def open_settings(self):
        self.turn_to("Settings")
        self.hold("push", 1.1)

    def undo(self):
        self.pause_and_choose("Undo")
        self.wait(0.3)
        self.hold("push", 2.1)
        self.settle()

    def take_a_turn(self, rng):
        """One decision of either game, made by the screen alone."""
        self.settle()
        match self.showing:
            case "KeepOrSpin" if rng.random() < 0.4:
                self.press(self.screen.player)
            case "Spin" | "KeepOrSpin":
                self.flick(rng.choice((-1, 1)), rng.random())
            case "Steal":
                self.turn(rng.randrange(3), 0.02)
                self.press(rng.choice([self.screen.player, *sorted(self.box.lamps)]))
            case "Place" | "Aim" | "Hand":
                self.turn(rng.randrange(5), 0.02)
                self.press("push")
            case "Cover":
                self.press("push")
            case other:
                assert other == "Winners", f"no decision is made at {other}"

    def play_to_the_end(self, rng, hurry=False):
        """With `hurry`, push through the scenes as an impatient player would."""
        while not self.table.over:
            self.take_a_turn(rng)
            while hurry and isinstance(self.screen, Scene):
                self.press("push")
        self.settle()
