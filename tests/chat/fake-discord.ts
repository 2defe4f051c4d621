/** The messages of Discord's webhooks, by its API reference. Each is in reach only of its own webhook and thread. */
export class FakeDiscord {
  readonly messages = new Map<string, { place: string; content: string; archived?: boolean }>();
  /** The method of each request. */
  readonly asked: string[] = [];
  private lastId = 900;

  answer(method: string, address: string, body?): { status: number; json?: object } {
    this.asked.push(method);
    const url = new URL(address);
    const [, webhook, wanted] = /webhooks\/(\d+)\/[^/]+(?:\/messages\/(\d+))?$/.exec(url.pathname);
    const place = `${webhook}/${url.searchParams.get("thread_id")}`;
    if (body?.content.length > 2000) return { status: 400, json: { code: 50035 } };
    const id = method === "POST" ? String(++this.lastId) : wanted;
    if (method === "POST") {
      for (const other of this.messages.values()) other.archived = false;
      this.messages.set(id, { place, content: body.content });
    }
    const message = this.messages.get(id);
    if (message?.place !== place) return { status: 404, json: { code: 10008 } };
    if (message.archived && method !== "GET") return { status: 400, json: { code: 50083 } };
    if (method === "DELETE") {
      this.messages.delete(id);
      return { status: 204 };
    }
    if (method === "PATCH") message.content = body.content;
    return { status: 200, json: { id, content: message.content } };
  }

  contents(): string[] {
    return [...this.messages.values()].map(({ content }) => content);
  }
}
