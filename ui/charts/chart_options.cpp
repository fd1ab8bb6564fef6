#include "ui/charts/chart_options.h"

namespace rackoner {

QList<int> chartOptions(const std::vector<int>& order, int today, std::optional<int> focus, int most)
{
    int room = most - (focus && focus != today ? 2 : 1);
    QList<int> shown;
    for (const int option : order) {
        if (option == today || option == focus || room-- > 0)
            shown << option;
    }
    return shown;
}

} // namespace rackoner
