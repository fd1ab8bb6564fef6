#include "ui/pages/options/catalog/price_dialog.h"

#include "model/base/text.h"
#include "model/import/prices/price_list.h"
#include "ui/inputs/import_session.h"
#include "ui/inputs/reading_form.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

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
        body().addWidget(m_table, 1);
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
        showList(options, std::nullopt, std::nullopt);
        m_job.start([this, options, paths = m_paths](const JobControl& control) -> JobRunner::Delivery {
            std::optional<PriceList> list;
            const std::optional<Remark> problem =
                problemOf([&] { list = readPrices(paths, options, control, shippedCatalog()); });
            return [this, options, list, problem] { showList(options, list, problem); };
        });
    }

    void showList(const ImportOptions& options, const std::optional<PriceList>& list,
                  const std::optional<Remark>& problem)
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
        m_summary->setText(list ? pricesSentence(*list) : problem ? QString() : Text::tr("Reading…"));
        m_progress->setVisible(!list && !problem);
        m_outliers->setVisible(list && list->rows(false).size() < list->prices.size());
        setParagraph(*m_remarks, texts, u'\n');
        m_reading->showOptions(options, problem ? QList{*problem} : remarks, {});
        confirmButton().setEnabled(list.has_value());
        showProblem(problem.value_or(Remark()).text);
        if (problem)
            m_reading->ask(problem->about);
    }

    Store& m_store;
    QStringList m_paths;
    std::optional<PriceList> m_list;
    QLabel* m_summary = paragraph("pricesRead");
    QProgressBar* m_progress = new QProgressBar;
    Table* m_table = new Table({}, Table::Height::Scrolling);
    QCheckBox* m_outliers = new QCheckBox(Text::tr("Add the outliers too, marked as such"));
    QLabel* m_remarks = paragraph("priceRemarks", theme().caution);
    ReadingForm* m_reading =
        new ReadingForm({Setting::Provider, Setting::PriceDate, Setting::PricePer, Setting::DateOrder,
                         Setting::DecimalMark, Setting::BareTime, Setting::Encoding});
    JobRunner m_job;
};

} // namespace

void importPrices(Store& store, const QStringList& paths, QWidget* parent)
{
    (new PriceDialog(store, paths, parent))->open();
}

} // namespace rackoner
