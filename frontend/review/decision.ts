import { find } from "../shared/dom";

const RESEND_MS = 3000;

/**
 * The form that decides runs. A letter can only choose one of its buttons, and Ctrl+Enter then presses that button.
 * Typed text holds no such chord, so it decides nothing, even if it ends in a space or Enter.
 */
export class Decision {
  readonly reason: HTMLInputElement;
  private readonly form: HTMLFormElement;
  private chosen: HTMLButtonElement | undefined;
  private sent = false;

  constructor(form: HTMLFormElement) {
    this.form = form;
    this.reason = find(form, "[name=reason]", HTMLInputElement);
    // A click that lacks its reason leads to that field, from where Ctrl+Enter repeats it.
    form.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) {
        this.choose(target);
      }
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
        event.preventDefault();
      }
    });
    form.addEventListener("submit", (event) => this.sendOnce(event));
  }

  /** Marks the button that Ctrl+Enter will press. Without a button, it takes that mark away. */
  choose(button?: HTMLButtonElement): void {
    this.chosen?.classList.remove("chosen");
    button?.classList.add("chosen");
    this.chosen = button;
    find(this.form, "[data-chosen]", HTMLElement).textContent = button ? `Press Ctrl+Enter to ${button.value}.` : "";
  }

  isChosen(): boolean {
    return this.chosen !== undefined;
  }

  /** A phone hides the queue's reason field until it is needed. */
  focusReason(): void {
    this.form.classList.add("begun");
    this.reason.focus();
  }

  confirm(): void {
    // If a decision has only just led to this run, the keys were meant for the run before.
    if (!document.querySelector("[data-done]") || this.form.getAnimations().length === 0) {
      this.chosen?.click();
    }
  }

  /** A double click sends one decision. The style sheet keeps its second half from the next run's buttons. */
  private sendOnce(event: Event): void {
    if (this.sent) {
      event.preventDefault();
    }
    this.sent = true;
    this.choose();
    // The moderator may stop the page from loading, or come back to it.
    setTimeout(() => {
      this.sent = false;
    }, RESEND_MS);
  }
}
