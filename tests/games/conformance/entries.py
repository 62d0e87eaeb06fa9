"""Every game that the conformance suite plays. A new game adds a module and a line here."""

from tests.games.conformance import ambassadors, black_spy, logical_spies, stakeout

ENTRIES = {
    entry.listing.rules.game: entry
    for entry in (ambassadors.ENTRY, black_spy.ENTRY, logical_spies.ENTRY, stakeout.ENTRY)
}
