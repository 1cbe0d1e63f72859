"""Each rule code's reason and next step. `refusals` fills them in from a fault's facts.

After a colon, `q` quotes a fact for the shell, and `and` or `or` joins a list.
"""

_SPELLING = "Did you mean `{nearest}`?"
_CALL = "It is {turn}'s call: `bid {lowest}` or `pass`."
_RECOUNT = "Count the meld again, or give its cards or names."
_LOOK_AGAIN = "Look at the cards again."
_TRICKS_AGAIN = "Count the trick points again, and enter them with `tricks WHO N`."
_EDIT = "Correct it and try again."

REASONS: dict[str, tuple[str, str]] = {
    # Words
    "usage": ("{message}.", "`--help` lists what can be typed."),
    "unknown-command": ("There is no command “{word}”.", _SPELLING + " `help` lists them."),
    "wrong-words": ("That is not what the command takes.", "Type `{usage}`."),
    "not-text": ("The line holds a null character.", "Type it again, or save the file as UTF-8."),
    "not-a-number": ("“{word}” is not a whole number.", "Give {what} in digits."),
    "unknown-suit": ("“{word}” is not a suit.", _SPELLING + " Or type s, h, d or c."),
    "unknown-card": ("“{word}” is not a card.", _SPELLING + " Cards look like AS, 10H or Q♠."),
    "unknown-meld": ("“{word}” is neither a meld nor a card.", _SPELLING),
    "empty-meld": ("A meld is missing.", "Give cards, names or a number, with 0 for none."),
    "stray-suit": ("No meld goes with “{suit}”.", "Name the meld too: `marriage {suit}`."),
    "number-among-melds": (
        "“{word}” beside other melds could be points or a count.",
        "Type `+{word}` for more points, `/ {word}` for a partner's, or the meld's name alone.",
    ),
    "over-limit": ("That is over the limit of {most:,} {what}.", "Make it smaller."),
    # Names
    "unknown-player": (
        "Nobody here is called “{word}”. The players are {players:and}.",
        "Did you mean `{nearest:q}`?",
    ),
    "no-such-player": (
        "Nobody called “{word}” played these matches.",
        "Did you mean `{nearest:q}`?",
    ),
    "ambiguous-player": ("“{word}” could be {players:or}.", "Type more of the name."),
    "not-a-side": ("“{word}” is not a side.", "The sides are {sides:and}."),
    "not-a-player": ("“{word}” is a side, and this takes one player.", "Try `{player:q}`."),
    "not-seated": ("{player} is not at the table now.", "Name {players:or}."),
    "bad-name": ("The name “{name}” {why}.", "Try `{suggestion:q}`."),
    "same-name": ("Two players cannot both be “{name}”.", "Call one `{suggestion:q}`."),
    "player-count": (
        "These rules are for {players} players, not {count}.",
        "Give {players} names, clockwise.{other_rules}",
    ),
    "seats-are-fixed": (
        "Those rules are for {players} players, and this match has {count}.",
        "Start another match with `new`.",
    ),
    # The auction
    "out-of-turn": ("It is not {player}'s turn: calls go clockwise.", _CALL),
    "already-passed": ("{player} has passed and cannot call again.", _CALL),
    "bid-too-low": ("A bid must be higher than the last, which is {high}.", _CALL),
    "bid-under-minimum": (
        "The lowest bid is {lowest}, so {bid} is too low.",
        "Bid {lowest} or more.",
    ),
    "bid-off-step": (
        "Bids go up by {step} here, so {bid} is no bid.",
        "The next one is {allowed}.",
    ),
    "dealer-is-stuck": (
        "The others passed, so {player}, the dealer, must take it at {bid}.",
        "Go on with `trump SUIT`, or take back a pass with `undo`.",
    ),
    "auction-over": (
        "The auction is over: {player} has it at {bid}.",
        "To change that, use `contract PLAYER N SUIT` or `undo`.",
    ),
    "passed-out": ("Everyone passed, so there is no contract.", "Use `contract PLAYER N SUIT`."),
    "calls-disagree": ("The calls do not end with {player} at {bid}.", _EDIT),
    "no-contract": (
        "The auction is not over, so there is no declarer yet.",
        "Finish it with `bid` and `pass`, or enter its result: `contract PLAYER N SUIT`.",
    ),
    "no-trump": ("{player} has not named trump yet.", "Enter it first: `trump SUIT`."),
    # Meld
    "negative-meld": ("Meld cannot be negative.", "For a penalty, use `adjust WHO {points}`."),
    "impossible-meld": ("{no_hands} can hold {points} meld{in_trump}.{nearest_totals}", _RECOUNT),
    "too-many-copies": (
        "That takes {count} of the {card}, and the deck has {copies}.",
        _LOOK_AGAIN,
    ),
    "not-in-deck": ("This deck has no {card}.", _LOOK_AGAIN),
    "too-many-cards": ("That takes {count} cards, and a hand has {most}.", _LOOK_AGAIN),
    "deck-runs-out": (
        "That takes {count} of the {card}, and the deck has {copies}: {shown_by}.",
        "Look at the cards again, and enter whichever meld is wrong anew.",
    ),
    "meld-not-played": ("“{name}” is no meld under these rules.", "`rules` lists the melds."),
    "only-in-trump": (
        "A {name} counts only in trump, and trump is {trump}.",
        "Leave it out, or correct trump with `trump SUIT`.",
    ),
    "not-in-that-suit": ("There is no {name} in {suit}.", "Leave out the suit."),
    "too-many-hands": (
        "`/` parts partners' hands, and that makes {count}, which is too many.",
        "Give one meld for a player. For partners, name the side and give one each.",
    ),
    "meld-twice": ("There is meld for both {player} and {side}.", "Enter the side's anew."),
    "side-has-melded": (
        "{side} already have one entry for both hands: {text}.",
        "Change it as a side: `{command}`.",
    ),
    "whose-hand": (
        "It is not clear whose hand that adds to.",
        "Type `{command}`, or the same with the partners' places swapped.",
    ),
    "add-or-replace": ("That both adds and replaces.", "Put + before each hand, or before none."),
    "add-to-whom": ("It is not clear whose meld that adds to.", "Type {commands:commands}."),
    # Claims and play
    "mixed-claim": ("A claim is one number, or names.", "Try `--claim 16` or `--claim run dix`."),
    "claim-needs-trump": (
        "That claim holds only if trump is {suits:or}.",
        "Say what trump is: `--trump SUIT`.",
    ),
    "claim-too-high": ("The cards are worth {points}, not {claim}.", ""),
    "card-missing": ("{A_meld} needs the {cards:and}.", ""),
    "copy-missing": ("{A_meld} needs a {nth} {cards:and}.", ""),
    "meld-absorbed": (
        "The {meld.name} inside a {outer.name} is not counted again: it needs another {cards:and}.",
        "",
    ),
    "no-cards": ("No cards were given.", "Give cards such as AS 10H QD."),
    "trump-needed": ("Trump is not known.", "Say what it is: `--trump SUIT`."),
    "not-in-hand": ("The {card} is not in that hand.", "List it after `--hand` too."),
    "trick-is-full": (
        "A trick has {players} cards, so that one is complete.",
        "Give only the cards played before this one.",
    ),
    "too-many-played": ("That is {count} cards, and a deal has {most}.", _LOOK_AGAIN),
    # Trick points and the end of a deal
    "meld-missing": (
        "There is no meld entry for {side}.",
        "Enter it first, even if there was none: `meld {side:q} 0`.",
    ),
    "tricks-out-of-range": ("Trick points run from 0 to {whole}, so not {points}.", _TRICKS_AGAIN),
    "tricks-off-step": (
        "Trick points (of {whole}) come in {step}s, so not {points}.",
        _TRICKS_AGAIN,
    ),
    "tricks-do-not-add-up": (
        "{figures:and} make {sum}, and a deal has {whole} trick points.",
        _TRICKS_AGAIN,
    ),
    "side-twice": ("Both figures are for {side}.", "Give one figure a side."),
    "two-figures-needed": (
        "With three players, it takes two figures to settle the trick points.",
        "Type `tricks {names[0]:q} N {names[1]:q} N`.",
    ),
    "trick-or-none": (
        "{side}: {points} trick points does not say whether a trick was taken.",
        "Add `--no-trick`, or `--took-trick` for a trick that was worth nothing.",
    ),
    "points-without-trick": (
        "{side} cannot have {points} trick points and no trick.",
        _TRICKS_AGAIN,
    ),
    "everyone-took-a-trick": ("Every side has points, so each took a trick.", "Drop `--no-trick`."),
    "no-conceding": (
        "These rules have no conceding.",
        "Play the deal out, or allow it with `amend --set concede=true`.",
    ),
    "two-endings": ("A deal ends in just one of tricks, concede and renege.", _EDIT),
    # The match
    "deal-is-scored": (
        "Deal {number} is scored, and the next has no contract yet.",
        "To correct deal {number}: `{command}`.",
    ),
    "match-over": (
        "The match is over: {winner} won.",
        "`undo` takes back the last entry, and `new` starts a match.{correction}",
    ),
    "no-such-deal": ("There is no deal {number}.", "The deals run from 1 to {last}: see `score`."),
    "nothing-to-clear": (
        "Deal {number} has no entries to clear.",
        "Just deal again. `redeal --deal N` strikes out an earlier deal.",
    ),
    "calls-fix-dealer": (
        "This deal's calls are recorded from {first}, and another dealer would reassign them.",
        "Clear them with `redeal`, or replace them with `contract`. Then `{command}`.",
    ),
    "unfinished-deal": (
        "It has no result, and only the last deal may be unfinished.",
        "Leave it as it is, or strike it out with `redeal --deal N`.",
    ),
    "adjustment-ahead": ("An adjustment is tied to deal {number}, which is not there.", _EDIT),
    "nothing-to-undo": ("There is nothing to undo.", "`new` starts another match."),
    "edited-since": (
        "The record was edited by hand after {commands:commands}, and undo would spoil that edit.",
        "Enter the right value with `--deal N`, or edit the file again.",
    ),
    "wrong-result": ("The {what} of {side} is written as {written}, and should be {right}.", _EDIT),
    "wrong-winner": ("The winner is written as {written}, and should be {right}.", _EDIT),
    # The table prompt
    "not-a-call": (
        "“{word}” is not a call.",
        "Type a bid, `p` to pass, a contract such as `NAME 24 s`, or `help`.",
    ),
    "meld-or-tricks": (
        "That could be meld or trick points.",
        "Type `meld {who} {points}` or `tricks {who} {points}`.",
    ),
    "words-left-over": ("The deal is complete before “{words}”.", "Enter one deal a line."),
    "question-changed": (
        "The match has changed in another terminal, so that was not entered.",
        "Answer the new question.",
    ),
    "cancelled": ("Nothing was entered.", "Enter it again when you know."),
    # Rules
    "unknown-preset": ("No rules are called “{word}”. The presets are {names:and}.", _SPELLING),
    "bad-setting": ("“{word}” is not a setting.", "Type key=value, as in `--set set_costs=bid`."),
    "unknown-key": ("“{key}” is not a key of {table}.", _SPELLING),
    "unknown-choice": ("{key} cannot be “{word}”: it is {choices:or}.", _SPELLING),
    "unknown-meld-row": (
        "No meld is called “{key}”.",
        _SPELLING + " A new meld needs both `cards` and `points`.",
    ),
    "wrong-value": ("{key} must be {wanted}, not {value}.", _EDIT),
    "contradiction": ("{key} cannot stand: {why}.", _EDIT),
    "bad-deck": (
        "{size} cards with kitty = {kitty} cannot be dealt evenly to {players} players.",
        "Try `kitty={nearest}`, or change `copies` or `nines`.",
    ),
    # Files
    "no-match": (
        "There is no match yet.",
        "Start one with `pinochle-score table`, or `pinochle-score new Ann Bob Cy Dee`.",
    ),
    "unknown-match": ("No match has the id “{word}”.", _SPELLING + " `matches` lists them."),
    "ambiguous-match": ("{count} matches have “{word}” in their ids.", "Type more of it."),
    "match-exists": ("The file exists, and `new` never overwrites one.", "Name another file."),
    "file-exists": ("The file exists.", "Name another, or overwrite it with `--force`."),
    "export-over-record": ("That is the match's own record.", "Name another file."),
    "no-records": ("There is no record in this folder.", "Name a record, or another folder."),
    "cannot-read": ("It cannot be read: {cause}.", "Check the path and its permissions."),
    "cannot-write": (
        "It cannot be written: {cause}. Nothing was changed.",
        "Check the folder, its permissions and the free space, and try again.",
    ),
    "cannot-print": ("The answer cannot be printed: {cause}.", "`score` shows what is recorded."),
    "busy": ("Another command has held it for {seconds} seconds.", "End that one, and try again."),
    "newer-format": (
        "It is in format {format}, from a newer pinochle-score. This one reads format {known}.",
        "Upgrade pinochle-score to open it.",
    ),
    "wrong-encoding": ("Its encoding is neither UTF-8 nor UTF-16.", "Save it as UTF-8."),
    "not-toml": ("This is not TOML ({cause}): {text}", _EDIT),
    "curly-quotes": ("It has curly quotes, as word processors make.", 'Use straight ones: "Ann".'),
    "empty-file": ("The file is empty.", "Name another file."),
    "not-a-record": ("This is a rules file, not a record.", "Play by it with `--rules FILE`."),
    "unquoted-name": ("The name {name} needs quotes in TOML.", 'Write it as "{name}".'),
    "missing-key": ("The key “{key}” is missing.", "Add it."),
    "given-twice": ("{key} is given twice.", "Keep one."),
    "nothing-to-restore": ("No earlier state of it is kept.", "Mend it in an editor."),
    "already-restored": ("It is just as it was last saved.", "To take back an entry, use `undo`."),
}
