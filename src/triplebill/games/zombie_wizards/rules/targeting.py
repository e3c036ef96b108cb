"""Whom an enemy attacks."""

from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import LEFT, RIGHT
from triplebill.games.zombie_wizards.rules.state import Body, Grandmaster, Player, Wizard, World


def target_of(world: World, enemy: Body) -> Body:
    """A decoy draws all fire."""
    decoy = next((ally for ally in world.room.allies if ally.kind is ActorKind.DECOY), None)
    return decoy or _chosen_player(world, enemy)


def gaps_for_players(world: World, within: float, margin: float) -> list[float]:
    """Where an attack as wide as the room lets them through, from the left. Two close together share one.

    Each is `within` so far of its player, and a `margin` clear of the walls and of the other.
    """
    gaps: list[float] = []
    for x in sorted(player.x for player in world.standing() or world.players):
        gap = clamp(x + world.rng.within(within), LEFT + margin, RIGHT - margin)
        if not gaps or (abs(x - gaps[0]) > within and gap - gaps[0] > margin):
            gaps.append(gap)
    return gaps


def _chosen_player(world: World, enemy: Body) -> Player:
    """A wizard takes whoever is most nearly below him. The grandmaster and lieutenants take them in turn."""
    players = world.standing() or world.players
    if isinstance(enemy, Grandmaster):
        return players[enemy.turn % len(players)]
    if isinstance(enemy, Wizard) and enemy.duel:
        return players[enemy.duel.turn % len(players)]
    return min(players, key=lambda player: abs(player.x - enemy.x))
