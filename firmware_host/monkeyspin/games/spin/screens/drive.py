"""A round's driving: the arena on the left, and on the right who moves, and what happens."""

from collections.abc import Sequence
from typing import NamedTuple

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import WORTH, Heading, Point, ahead_of
from monkeyspin.games.spin.rules.state import Car
from monkeyspin.games.spin.screens import cards, lights, maps, sounds, words
from monkeyspin.games.spin.screens.camera import MAP_SIDE, Camera, centred_on, part_way
from monkeyspin.games.spin.screens.incidents import Incident, draw_incident, incident_in
from monkeyspin.games.spin.screens.scene import BeatScene, Story
from monkeyspin.games.spin.screens.storyboard import Beat
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.drawing.stopwatch import between

_ROOM_AHEAD = 20
"""Pixels of the map that stay in sight round a moving car."""

_CRASHES = (events.MetEdge, events.Bumped, events.Stole, events.SlidIntoEdge)


class Progress(NamedTuple):
    """How far the car in view has got with its drive."""

    set_off: events.SetOff | None = None
    fruit: tuple[str, ...] = ()
    incident: Incident | None = None
    """It stays up while the car rolls on, which gives time to read it at no cost to the pace."""
    direction: Heading = 0
    """Of travel. A pushed car faces another way."""


class Drive(BeatScene):
    signs_at = (0, 0)

    def __init__(self, story: Story, beat: Beat, earlier: "Drive | None") -> None:
        """It follows on from the scene that was `earlier`."""
        super().__init__(story, beat)
        self._car = beat.after.cars[beat.seat]
        self._at = self._car.at or (0, 0)
        self.incident = incident_in(beat)
        self.progress: Progress = self._advanced(earlier.progress if earlier else Progress())
        self._from: Camera = earlier.camera if earlier else centred_on(self.view.floor, self._at)
        self.camera: Camera = self._from.holding(self.view.floor, [self._at], _ROOM_AHEAD)
        self.lamps = frozenset({self._car.player})
        self.rest = 0.0
        """Seconds at the end in which nothing moves."""
        if self.incident:
            self.tune = self.incident.tune
        elif isinstance(beat.event, events.Stepped):
            self.tune = sounds.PICK_UP if self.picks_up else sounds.STEP

    @property
    def picks_up(self) -> bool:
        return isinstance(self.beat.events[-1], events.PickedUp)

    def draw(self, canvas: Canvas) -> None:
        self._draw_map(canvas)
        score = None if self.context.settings.hidden_scores else self._car.score
        canvas.still(_draw_side, self.badges, self.beat.seat, score, self.progress, left=MAP_SIDE)

    def light(self, leds: LedCanvas) -> None:
        crashing = isinstance(self.beat.event, (*_CRASHES, events.Slipped)) and self._moving() < 0.5
        burst = self._at if crashing else None
        lights.light_arena(leds, self.view, self.beat.seat, self.beat.trails, burst=burst)

    def _advanced(self, so_far: Progress) -> Progress:
        for event in self.beat.events:
            match event:
                case events.SetOff():
                    so_far = Progress(event)
                case events.Pushed(direction=direction):
                    so_far = Progress(direction=direction)
                case events.PickedUp(fruit=fruit):
                    so_far = so_far._replace(fruit=(*so_far.fruit, fruit))
        return so_far._replace(incident=self.incident or so_far.incident)

    def _moving(self) -> float:
        return self.time.progress(0, self.due - self.rest)

    def _draw_map(self, canvas: Canvas) -> None:
        beat, moving = self.beat, self._moving()
        is_step = isinstance(beat.event, events.Stepped)
        panned = moving if is_step else between(0, 100, min(1, 1.5 * moving)) / 100
        camera = self._from.towards(self.camera, panned)
        pixel = camera.centre(self._at)
        if is_step:
            pixel = part_way(camera.centre(beat.trails[beat.seat][-2]), pixel, moving)
        # Fruit goes when the car gets there.
        floor = (beat.before if is_step and moving < 0.7 else beat.after).floor
        maps.draw_floor(canvas, floor, camera)
        for seat, trail in enumerate(beat.trails):
            pixels = list(map(camera.centre, trail))
            is_own = seat == beat.seat
            maps.draw_trail(canvas, [*pixels[:-1], pixel] if is_own else pixels, bold=is_own)
        maps.draw_things(canvas, floor, camera, {at for trail in beat.trails for at in trail})
        obstacle = self._obstacle()
        if obstacle and moving < 0.45:
            pixel = part_way(pixel, camera.centre(obstacle), 0.2 * self.time.blink(0.09))
        cars = [self._turning(seat, moving) for seat in range(len(self.view.cars))]
        maps.draw_cars(canvas, cars, self.badges, camera, beat.seat, {beat.seat: pixel})
        if obstacle:
            is_car = any(car.at == obstacle for car in cars)
            maps.draw_crash(canvas, camera, self._at, obstacle, is_car)

    def _obstacle(self) -> Point | None:
        if not isinstance(self.beat.event, _CRASHES):
            return None
        is_sliding = isinstance(self.beat.event, events.SlidIntoEdge)
        facing = self.beat.before.cars[self.beat.seat].heading or 0
        return ahead_of(self._at, self.progress.direction if is_sliding else facing)

    def _turning(self, seat: int, moving: float) -> Car:
        """A car turns clockwise an eighth at a time. One that loses control goes right round."""
        car, start = self.view.cars[seat], self.beat.before.cars[seat].heading or 0
        spins = seat == self.beat.seat and isinstance(self.beat.events[-1], events.Swerved)
        eighths = ((car.heading or 0) - start) % 8 + 8 * spins
        if not eighths:
            return car
        begins = 0.4 if isinstance(self.beat.event, events.MetEdge) else 0.1
        turned = round(eighths * max(0, min(1, (moving - begins) / 0.55)))
        return car._replace(heading=(start + turned) % 8)


def _draw_side(
    canvas: Canvas, badges: Sequence[Badge], seat: int, score: int | None, progress: Progress
) -> None:
    draw_badge(canvas, badges[seat], 78, 12, 25)
    if score is not None:
        canvas.number(score, 111, 4, 32)
    set_off, fruit, incident, _ = progress
    if incident:
        draw_incident(canvas, incident, badges, 26)
    elif set_off:
        cards.draw_card(canvas, 66, 26, set_off.heading, set_off.card.effect)
        cards.draw_steps(canvas, 85, 30, 43, set_off.steps)
        canvas.say(words.STEPS(set_off.steps), 66, 42, "left")
        if fruit:
            cards.draw_haul(canvas, 66, 53, fruit, f"+{sum(WORTH[kind] for kind in fruit)}")


def drives(story: Story, beats: Sequence[Beat]) -> list[Drive]:
    """A scene for each beat that moves or turns a car. They have yet to be given their time."""
    scenes: list[Drive] = []
    for beat in beats:
        if isinstance(beat.event, events.SetOff | events.Stepped) or incident_in(beat):
            scenes.append(Drive(story, beat, scenes[-1] if scenes else None))
    return scenes
