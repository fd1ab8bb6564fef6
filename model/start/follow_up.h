#pragma once

#include "model/catalog/follow_catalog.h"
#include "model/scenario/edits/overrides.h"

namespace rackoner {

/// What goes with an input wherever it is typed: a GPU model brings its figures, and a later first month ages the
/// scenario. In the window, which fills in what is left out, a provider and a kind bring theirs too. The catalog must
/// outlive the result.
FollowUp followUpWith(const Catalog& catalog, LeftOut leftOut = LeftOut::Stays);

} // namespace rackoner
