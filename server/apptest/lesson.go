package apptest

// FinishStep plays a lesson's step to its end by following the hints.
func (c *Client) FinishStep(lesson, step string) {
	c.site.t.Helper()
	path := "/api/v1/lessons/" + lesson + "/steps/" + step
	task := c.Get(path).Expect(200)
	for position, hint := task.At("position"), task.At("hint"); hint.Exists(); {
		moves, _ := position.Get("moves").Value().([]any)
		answer := c.Post(path, Object{"moves": append(moves, hint.Str)}).Expect(200)
		position, hint = answer.At("positions.1"), answer.At("hint")
	}
}

// FinishLesson finishes every step of a lesson.
func (c *Client) FinishLesson(lesson string) {
	c.site.t.Helper()
	for _, step := range c.Get("/api/v1/lessons").Expect(200).At(`items.#(id=="` + lesson + `").steps`).Array() {
		c.FinishStep(lesson, step.Str)
	}
}
