#pragma once

#include "ui/document/document.h"

#include <QComboBox>

namespace rackoner {

class LiveResults;

/// A list of the scenario's options, or of those that `counts` accepts, which follows the document.
class OptionChooser : public QComboBox {
    Q_OBJECT

public:
    OptionChooser(Document& document, const QString& name, std::function<bool(const Option&)> counts = {});

    /// Of plans: the rows that no option leads are listed too.
    static OptionChooser* ofRows(Document& document, const LiveResults& results, const QString& name);

    /// Nothing if the list is empty.
    std::optional<int> option() const;
    void setOption(int option);

signals:
    /// By the user, or by `setOption`.
    void chosen();

private:
    void refresh();

    Document& m_document;
    const LiveResults* m_results = nullptr;
    std::function<bool(const Option&)> m_counts;
    bool m_listsRows = false;
    QStringList m_ids;
};

} // namespace rackoner
