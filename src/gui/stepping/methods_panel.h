#pragma once

#include "control/stepping/stepping_controller.h"
#include "gui/common/panel.h"
#include "ui_methods_panel.h"

namespace ws {

/// A picture of each way to find a range's numbers, and the way into its walkthrough.
class MethodsPanel : public Panel {
    Q_OBJECT

public:
    explicit MethodsPanel(QWidget* parent = nullptr);

    void setSurvey(std::shared_ptr<const Survey> survey);
    /// The number whose branch of the digit tree is shown.
    void setDigits(const stepping::Digits& digits);

signals:
    void walkthroughWanted(const QString& topic);

private:
    /// In the order of the tabs.
    enum class Tab : std::uint8_t { Tree, Table, Lengths, Construction };

    Tab tab() const { return static_cast<Tab>(ui_.methods->currentIndex()); }
    void refresh();

    Ui::MethodsPanel ui_{};
    std::shared_ptr<const Survey> survey_;
    stepping::Digits digits_;
};

} // namespace ws
