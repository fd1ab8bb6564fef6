#include "ui/pages/options/catalog/price_dialog.h"

#include "model/base/text.h"
#include "model/import/io/column_text.h"
#include "model/import/prices/price_list.h"
#include "ui/inputs/column_preview.h"
#include "ui/inputs/import_session.h"
#include "ui/inputs/reading_form.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace rackoner {
namespace {

using importing::ImportOptions;
using importing::PriceList;
using importing::Remark;
using importing::Setting;

class PriceDialog : public FormDialog {
public:
    PriceDialog(Store& store, QStringList paths, QWidget* parent)
        : FormDialog(Text::tr("Import prices"), Text::tr("Add to the catalog"), parent), m_store(store),
          m_paths(std::move(paths))
    {
        m_table->setObjectName("importedPrices");
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_outliers->setObjectName("takeOutliers");
        m_progress->setTextVisible(false);
        m_progress->setFixedHeight(8);
        m_reading->setFixedWidth(280);
        body().addWidget(m_summary);
        body().addWidget(m_progress);
        auto* views = new QStackedWidget;
        views->addWidget(m_table);
        views->addWidget(m_columns);
        body().addWidget(m_tabs, 0, Qt::AlignLeft);
        body().addWidget(views, 1);
        connect(m_tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
        connect(m_columns, &ColumnPreview::chosen, this, [this](const QMap<importing::Role, QStringList>& columns) {
            m_options.columns = columns;
            read(m_options);
        });
        body().addWidget(rowOf({{columnOf({m_outliers, m_remarks}), 1}, {m_reading, 0}}));
        resize(980, 620);
        connect(m_reading, &ReadingForm::edited, this, &PriceDialog::read);
        connect(&m_job, &JobRunner::progressed, this,
                [this](double share) { m_progress->setValue(static_cast<int>(share * 100)); });
        ImportOptions options;
        options.instanceTypes = store.catalog().instanceTypes;
        read(options);
    }

    void accept() override
    {
        if (!ValueBox::commitAll(*this) || !m_list)
            return;
        confirmButton().setEnabled(false);
        const auto saved = [this](int kept) {
            m_store.loadCatalog();
            if (kept > 0)
                tell(parentWidget(), QMessageBox::Information, windowTitle(), importing::keptPricesSentence(kept));
            QDialog::accept();
        };
        m_store.run(
            this,
            [rows = m_list->rows(m_outliers->isChecked()), types = m_list->listing.types](const Database& database) {
                return saveImported(database, rows, types);
            },
            saved,
            [this](const QString& message) {
                confirmButton().setEnabled(true);
                showProblem(message);
            });
    }

private:
    void read(const ImportOptions& options)
    {
        m_options = options;
        showList(std::nullopt, std::nullopt);
        m_job.start([this, options, paths = m_paths](const JobControl& control) -> JobRunner::Delivery {
            std::optional<PriceList> list;
            importing::SourceOverview overview;
            const std::optional<Remark> problem =
                problemOf([&] { list = readPrices(paths, options, control, shippedCatalog(), overview); });
            return [this, list, problem, overview] {
                m_sheets = overview.notes.sheets;
                if (overview.preview)
                    m_columns->showPreview(*overview.preview);
                m_tabs->setVisible(overview.preview.has_value());
                m_tabs->setCurrentIndex(overview.preview && problem && problem->about == Setting::PriceColumns ? 1 : 0);
                showList(list, problem);
            };
        });
    }

    void showList(const std::optional<PriceList>& list, const std::optional<Remark>& problem)
    {
        constexpr int mostRows = 1000;
        m_list = list;
        const QList<Remark> remarks = list ? list->listing.remarks : QList<Remark>();
        QStringList texts;
        for (const Remark& remark : remarks)
            texts << remark.text;
        TextTable table = pricesTable(list.value_or(PriceList()), false);
        table.rows = table.rows.mid(0, mostRows);
        m_table->setText(table);
        m_summary->setText(list      ? pricesSentence(*list) + u' ' + ignoredColumnsSentence(list->listing.columns)
                           : problem ? QString()
                                     : Text::tr("Reading…"));
        m_progress->setVisible(!list && !problem);
        m_outliers->setVisible(list && list->rows(false).size() < list->prices.size());
        setParagraph(*m_remarks, texts, u'\n');
        m_reading->showOptions(m_options, problem ? QList{*problem} : remarks, m_sheets);
        confirmButton().setEnabled(list.has_value());
        showProblem(problem.value_or(Remark()).text);
        if (problem)
            m_reading->ask(problem->about);
    }

    Store& m_store;
    QStringList m_paths;
    ImportOptions m_options;
    QStringList m_sheets;
    std::optional<PriceList> m_list;
    Tabs* m_tabs = new Tabs("priceViews", {Text::tr("Prices"), Text::tr("Columns")});
    ColumnPreview* m_columns = new ColumnPreview(importing::quoteRoles);
    QLabel* m_summary = paragraph("pricesRead");
    QProgressBar* m_progress = new QProgressBar;
    Table* m_table = new Table({}, Table::Height::Scrolling);
    QCheckBox* m_outliers = new QCheckBox(Text::tr("Add the outliers too, marked as such"));
    QLabel* m_remarks = paragraph("priceRemarks", theme().caution);
    ReadingForm* m_reading =
        new ReadingForm({Setting::Provider, Setting::PriceDate, Setting::PricePer, Setting::Currency, Setting::TermUnit,
                         Setting::Discounting, Setting::Sheet, Setting::DateOrder, Setting::DecimalMark,
                         Setting::BareTime, Setting::Encoding});
    JobRunner m_job;
};

} // namespace

void importPrices(Store& store, const QStringList& paths, QWidget* parent)
{
    (new PriceDialog(store, paths, parent))->open();
}

} // namespace rackoner
