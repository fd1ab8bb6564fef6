#pragma once

#include "ui/document/workbench.h"

#include <QStackedWidget>

namespace rackoner {

class ExplainDialog;
class Tabs;

/// The pages under the verdict, each built when it is first opened, and the ways from one to another.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    enum Page { Decide, Fleet, Options, Money, Risk, Compare, Reliability, Migration };

    explicit PageStack(Workbench& bench);

    /// For the header to take.
    QWidget* tabs() const;
    Page current() const;
    void setCurrent(Page page);
    /// A link to the manual's topic for the current page.
    QString topic() const;

private:
    QWidget* makePage(Page page);
    void showPage(int page);

    Workbench& m_bench;
    Tabs* m_tabs;
    std::array<QWidget*, Migration + 1> m_pages{};
    ExplainDialog* m_explanation = nullptr;
};

} // namespace rackoner
