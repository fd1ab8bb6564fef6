#pragma once

#include "ui/pdf/report_pages.h"

#include <QWidget>

namespace rackoner {

/// A report's pages, one under the other, as wide as there is room.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    void setPages(std::shared_ptr<const ReportPages> pages);
    const ReportPages* pages() const { return m_pages.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect boxOf(int page) const;
    void fitHeight();

    std::shared_ptr<const ReportPages> m_pages;
};

} // namespace rackoner
