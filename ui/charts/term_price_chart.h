#pragma once

#include "model/analysis/negotiation/negotiation.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// Price against term: where the buyer is indifferent, where they would walk away, and the offer. For a rental.
PlotContent termPriceChart(const Negotiation& negotiation);

} // namespace rackoner
