#pragma once

#include "model/import/io/notation.h"
#include "model/import/io/sources.h"
#include "model/import/tables/candidates.h"
#include "model/import/usage/usage.h"

namespace rackoner::importing {

/// What is known of the files even if reading them fails.
struct SourceOverview {
    /// Of the first plain table.
    std::optional<Preview> preview;
    SourceNotes notes;
    /// They are prices, for the catalog.
    bool isPriceList = false;
};

using Reader = std::function<void(DataSource&)>;
/// Gives every source to a reader, as often as it is called.
using SourceFeed = std::function<void(const Reader&)>;

/// Recognizes each source by its content, and reads them all as one history. Throws Error, which may be a Question.
Usage readUsage(const SourceFeed& feed, const ImportOptions& options, SourceOverview& overview);
Usage readUsage(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                SourceOverview& overview);

/// Calls `attempt` until no source turns out to have another style than was assumed. `styleOfNext` gives that of
/// each source in turn.
void readUntilSettled(const std::function<void(const std::function<NotationStyle&()>& styleOfNext)>& attempt);

} // namespace rackoner::importing
