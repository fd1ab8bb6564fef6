#include "model/costs/costing_model.h"
#include "model/costs/demand/forecast_model.h"

namespace rackoner {

template class ForecastOf<double>;
template class ForecastOf<Lanes>;
template class Costing<double>;
template class Costing<Lanes>;

} // namespace rackoner
