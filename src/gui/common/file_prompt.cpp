#include "gui/common/file_prompt.h"

#include "formats/refusal.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace ws {
namespace {

QFileDialog* newDialog(QWidget* parent, const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

QString suffixOf(const QString& filter)
{
    return filter.section(u'*', -1).chopped(1);
}

} // namespace

void confirmReplacing(QWidget* parent, const QString& path, const std::function<void()>& replace)
{
    if (!QFileInfo::exists(path))
        return replace();
    const QString question = QCoreApplication::translate("FilePrompt", "%1 already exists. Replace it?");
    auto* box = new QMessageBox(QMessageBox::Warning, {}, question.arg(quoted(QFileInfo(path).fileName())),
                                QMessageBox::Yes | QMessageBox::No, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, parent, [replace](int answer) {
        if (answer == QMessageBox::Yes)
            replace();
    });
    box->open();
}

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = newDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles().front()); });
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                   const std::function<void(const QString&, int)>& chosen)
{
    // Not QFileDialog's default suffix, which some native dialogs add only after asking about overwriting.
    QFileDialog* dialog = newDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Where there is a choice the name has no suffix, because GTK's dialog would keep it when the filter changes.
    const QString suffix = suffixOf(filters.front());
    dialog->selectFile(filters.size() > 1 || name.endsWith(suffix) ? name : name + suffix);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QString typed = dialog->selectedFiles().front();
        for (int filter = 0; filter < filters.size(); ++filter) {
            if (typed.endsWith(suffixOf(filters[filter]), Qt::CaseInsensitive))
                return chosen(typed, filter);
        }
        const int filter = std::max(0, static_cast<int>(filters.indexOf(dialog->selectedNameFilter())));
        const QString path = typed + suffixOf(filters[filter]);
        confirmReplacing(parent, path, [=] { chosen(path, filter); });
    });
    dialog->open();
}

} // namespace ws
