from tests.support.game import Game


def test_partners_sit_opposite_and_share_a_total():
    lineup = Game().state.lineup
    assert [lineup.name(side) for side in lineup.sides] == ["Ann+Cy", "Bob+Dee"]
    assert [lineup.column_of(seat) for seat in range(4)] == [0, 1, 0, 1]


def test_three_players_each_play_alone():
    assert Game(rules="cutthroat").state.lineup.column_names == ["Ann", "Bob", "Cy"]


def test_the_deal_moves_clockwise_and_the_dealers_left_is_first():
    game = Game()
    assert game.state.lineup.order == (0, 1, 2, 3)
    assert game.say("ann 20 h 8 6 14").state.lineup.order == (1, 2, 3, 0)
