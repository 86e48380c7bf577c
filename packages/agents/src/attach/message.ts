/** A sentence for the user. It may lead up to a command to type, which a terminal should not wrap. */
export class Message {
  constructor(
    readonly text: string,
    readonly command?: string,
  ) {}

  /** In JSON a message is one string. */
  toJSON(): string {
    return this.command ? `${this.text} ${this.command}` : this.text;
  }
}
