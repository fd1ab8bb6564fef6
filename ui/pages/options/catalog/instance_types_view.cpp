#include "ui/pages/options/catalog/instance_types_view.h"

#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/catalog_text.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackoner {
namespace {

class TypeDialog : public FormDialog {
public:
    TypeDialog(Store& store, const QString& name, QWidget* parent)
        : FormDialog(Text::tr("Instance type"), Text::tr("Save"), parent), m_store(store),
          m_name(makeBox("typeName", name))
    {
        m_gpu->setPlaceholderText(Text::tr("Such as H100"));
        m_gpus->setPlaceholderText(Text::tr("0 if it is no GPU"));
        auto* form = new QFormLayout;
        form->addRow(Text::tr("As bills name it"), m_name);
        form->addRow(Text::tr("GPU"), m_gpu);
        form->addRow(Text::tr("GPUs in one instance"), m_gpus);
        body().addLayout(form);
        setMinimumWidth(420);
        (name.isEmpty() ? m_name : m_gpu)->setFocus();
    }

    void accept() override
    {
        try {
            const InstanceType type{m_name->text().trimmed(),
                                    {},
                                    m_gpu->text().trimmed(),
                                    parseBoxNumber(m_gpus->text(), Unit::Gpus, {0, 1024}, Format({}))};
            if (!type.isValid())
                throw Error(Text::tr("Name the instance type and its GPU."));
            const auto saved = [this](int) {
                m_store.loadCatalog();
                QDialog::accept();
            };
            m_store.run(
                this, [type](const Database& database) { return saveImported(database, {}, {type}); }, saved,
                [this](const QString& message) { showProblem(message); });
        } catch (const Error& error) {
            showProblem(error.message());
        }
    }

private:
    Store& m_store;
    QLineEdit* m_name;
    QLineEdit* m_gpu = makeBox("typeGpu", {});
    QLineEdit* m_gpus = makeBox("typeGpus", {});
};

class TypesView : public QWidget {
public:
    explicit TypesView(Store& store) : m_store(store)
    {
        m_table->setObjectName("instanceTypes");
        m_table->setAccessibleName(Text::tr("Instance types"));
        QPushButton* add = namedButton("addType", Text::tr("Add a type…"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_table, 1);
        column->addWidget(rowOf(
            {{plainLabel(
                  Text::tr(
                      "A bill’s hours are multiplied by these. A type of your own comes before a built-in one of that name."),
                  TextRole::Small, theme().muted, Wrap::Yes),
              1},
             {add, 0},
             {m_remove, 0}}));
        connect(add, &QPushButton::clicked, this, [this] { askForInstanceType(m_store, {}, this); });
        connect(m_remove, &QPushButton::clicked, this, &TypesView::remove);
        connect(m_table, &Table::keySelected, this, &TypesView::select);
        connect(&store, &Store::catalogChanged, this, &TypesView::refresh);
        refresh();
    }

private:
    void refresh()
    {
        m_table->setText(instanceTypeTable(m_store.catalog().instanceTypes));
        m_table->selectKey(std::nullopt);
        select(std::nullopt);
    }

    void select(std::optional<int> row)
    {
        m_selected = m_store.catalog().instanceTypes.value(row.value_or(-1));
        m_remove->setEnabled(row && !m_selected.shipped);
    }

    void remove()
    {
        m_store.run(
            this, [name = m_selected.name](const Database& database) { return removeOwnType(database, name); },
            [this](bool) { m_store.loadCatalog(); },
            [this](const QString& message) {
                tell(this, QMessageBox::Warning, Text::tr("Nothing was changed."), message);
            });
    }

    Store& m_store;
    InstanceType m_selected;
    Table* m_table = new Table({}, Table::Height::Scrolling);
    QPushButton* m_remove = namedButton("removeType", Text::tr("Delete"));
};

} // namespace

QWidget* makeInstanceTypesView(Store& store)
{
    return new TypesView(store);
}

void askForInstanceType(Store& store, const QString& name, QWidget* parent)
{
    (new TypeDialog(store, name, parent))->open();
}

} // namespace rackoner
