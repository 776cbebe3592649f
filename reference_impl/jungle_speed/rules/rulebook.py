"""Gathers the pieces, so that each can call the others and be replaced from outside."""

from . import duels, fouls, inward, outward, play, several, table, winning
from . import matches as matching
from .state import State


class Rules(State):
    can_flip = table.can_flip
    showing = table.showing
    lift_pot = table.lift_pot

    is_out_of_cards = winning.is_out_of_cards
    rank = winning.rank
    end_if_decided = winning.end_if_decided

    check_player_count = play.check_player_count
    deal_cards = play.deal_cards
    leave_spare = play.leave_spare
    begin_with = play.begin_with
    pass_turn = play.pass_turn
    pass_over_empty_draw = play.pass_over_empty_draw
    flippers = play.flippers
    flip_card = play.flip_card
    use_hand = play.use_hand
    flip_with_other_hand = play.flip_with_other_hand
    peek = play.peek

    duellists = duels.duellists
    holders = duels.holders
    is_stuck = duels.is_stuck
    open_sudden_death = duels.open_sudden_death
    wins_race = duels.wins_race
    win = duels.win
    touch_with_other_hand = duels.touch_with_other_hand
    violence = duels.violence

    symbol_shown = matching.symbol_shown
    matches = matching.matches
    rivals = matching.rivals
    win_match = matching.win_match
    loser_takes = matching.loser_takes
    put_under = matching.put_under
    loser_starts = matching.loser_starts
    losers_share = matching.losers_share
    share_out = matching.share_out
    nearest_loser_starts = matching.nearest_loser_starts

    open_inward = inward.open_inward
    inward_duellists = inward.inward_duellists
    discard_to_pot = inward.discard_to_pot
    winner_starts = inward.winner_starts

    call_countdown = outward.call_countdown
    joint_flippers = outward.joint_flippers
    flip_together = outward.flip_together
    lapse_countdown = outward.lapse_countdown
    is_countdown_due = outward.is_countdown_due
    next_after_caller_starts = outward.next_after_caller_starts
    call_again = outward.call_again

    count_duels = several.count_duels
    duels_of = several.duels_of
    duel_chosen = several.duel_chosen
    spend_inward = several.spend_inward
    may_touch = several.may_touch
    call_restart = several.call_restart
    flip_before_restart = several.flip_before_restart
    touch_before_restart = several.touch_before_restart
    resume = several.resume
    is_race_on = several.is_race_on

    commit_foul = fouls.commit_foul
    other_breach = fouls.other_breach
    why_impossible = fouls.why_impossible
    touch_outside_duel = fouls.touch_outside_duel
    flip_out_of_turn = fouls.flip_out_of_turn
    flip_before_countdown = fouls.flip_before_countdown
    flip_unless_foul = fouls.flip_unless_foul
    flip_in_duel = fouls.flip_in_duel
    play_card = fouls.play_card
    add_offender = fouls.add_offender
    penalise_offenders = fouls.penalise_offenders
    penalise = fouls.penalise
    end_duels = fouls.end_duels
    offender_starts = fouls.offender_starts
    clean_duellists = fouls.clean_duellists
    may_be_annulled = fouls.may_be_annulled
    penalise_or_wait = fouls.penalise_or_wait
    annul = fouls.annul
