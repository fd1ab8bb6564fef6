#pragma once

namespace rackoner {

class Market;

/// A move to holdings that are signed for already. Like any other move, it is put through the gates once it is made.
struct SignedMove {
    /// The months until those holdings have started, and their overlap is over. 0 if no move is under way.
    int lastsUntil = 0;
    /// For so many of them, work may still run where it is not allowed: no longer than a new signature would take.
    int excusedUntil = 0;
};

SignedMove signedMoveIn(const Market& market);

} // namespace rackoner
