#pragma once

#include <QStringList>

namespace rackoner::cli {

/// Whether these arguments, without the program's name, ask for the window: none, or one that may be a file.
bool wantsWindow(const QStringList& arguments);

/// Whether they ask for a subcommand that draws.
bool paints(const QStringList& arguments);

/// Runs a subcommand, --help or --version, and returns the exit status.
int dispatch(const QStringList& arguments);

} // namespace rackoner::cli
