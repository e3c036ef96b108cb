from tests.shell.driving import choose, labels, press, words
from tests.shell.stored_ids import SAMPLES
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.storage import MemoryStorage


def finish_with(app, score, difficulty="normal"):
    run = Run(GAMES["post-office"], Setup(difficulty=difficulty))
    run.world.score, run.world.outcome = score, "lost"
    return app.scores.add(run)


def scores_shown(app):
    return [line for line in words(app) if line.endswith("00")]


def test_two_copies_running_at_once_lose_no_high_score(launch):
    one, other = launch(), launch()
    assert [finish_with(app, score) for app, score in ((one, 100), (other, 300), (one, 200))] == [1, 1, 2]
    other.show_title(GAMES["post-office"])
    choose(other, "Extras")
    choose(other, "High scores")
    assert scores_shown(other) == ["300", "200", "100"]


def test_each_difficulty_has_a_table_of_ten_and_no_other_pushes_a_score_out_of_it(app):
    finish_with(app, 100, "hard")
    ranks = [finish_with(app, score, "easy") for score in (*range(2100, 1000, -100), 1000)]
    assert ranks == [*range(1, 11), None, None]
    app.show_title(GAMES["post-office"])
    choose(app, "Extras")
    choose(app, "High scores")
    assert scores_shown(app) == []
    press(app, "ArrowRight")
    assert scores_shown(app) == ["100"] and "Table: Hard" in words(app)
    press(app, "ArrowLeft")
    press(app, "ArrowLeft")
    assert len(scores_shown(app)) == 10


def test_each_mode_has_its_own_table(app):
    for mode in GAMES["before-the-sun"].modes:
        run = Run(GAMES["before-the-sun"], Setup(mode=mode))
        run.world.banked, run.world.outcome = 500, "won"
        assert app.scores.add(run) == 1


def test_scores_of_format_1_appear_in_their_own_tables_and_open_their_levels_for_practice(atlas):
    sample = (SAMPLES / "format-1" / "score-post-office-0123456789ab.json").read_text()
    files = {
        "score-post-office-1.json": sample,
        "score-post-office-2.json": sample.replace("normal", "hard").replace("4200", "900"),
        "score-before-the-sun-3.json": sample.replace("standard", "all-or-nothing").replace("4200", "700"),
    }
    app, tables = App(atlas, MemoryStorage(files)), {}
    for name, game in GAMES.items():
        app.show_title(game)
        choose(app, "Extras")
        choose(app, "High scores")
        for _ in range(6):
            if shown := scores_shown(app):
                tables[name, labels(app)[0]] = shown
            press(app, "ArrowRight")
    assert tables == {
        ("post-office", "Table: Normal"): ["4,200"],
        ("post-office", "Table: Hard"): ["900"],
        ("before-the-sun", "Table: Normal, all or nothing"): ["700"],
    }
    app.show_title(GAMES["post-office"])
    choose(app, "Extras")
    choose(app, "Practice")
    assert "Floor 3" in labels(app)
