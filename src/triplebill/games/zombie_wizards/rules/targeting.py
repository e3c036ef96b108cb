"""Whom an enemy attacks."""

from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.rules.state import Body, Grandmaster, Player, World


def target_of(world: World, enemy: Body) -> Body:
    """A decoy draws all fire."""
    decoy = next((ally for ally in world.room.allies if ally.kind is ActorKind.DECOY), None)
    return decoy or chosen_player(world, enemy)


def chosen_player(world: World, enemy: Body) -> Player:
    """A wizard takes whoever is most nearly below him. The grandmaster takes them in turn."""
    players = world.standing() or world.players
    if isinstance(enemy, Grandmaster):
        return players[enemy.turn % len(players)]
    return min(players, key=lambda player: abs(player.x - enemy.x))
