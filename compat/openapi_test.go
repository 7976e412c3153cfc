package compat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/flatten/allof"
	"github.com/oasdiff/oasdiff/load"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const openAPIPath = root + "/server/api/openapi.yaml"

// levels are where Parlor's promise differs from oasdiff's defaults. A client must put up with values that it
// does not know, and may rely on all that it was told of, optional or not.
var levels = map[string]checker.Level{
	checker.ResponsePropertyEnumValueAddedId:  checker.INFO,
	checker.ResponseMediaTypeEnumValueAddedId: checker.INFO,
	checker.ResponseBodyOneOfAddedId:          checker.INFO,
	checker.ResponsePropertyOneOfAddedId:      checker.INFO,

	checker.ResponsePropertyEnumValueRemovedId:    checker.ERR,
	checker.ResponseMediaTypeEnumValueRemovedId:   checker.ERR,
	checker.ResponseBodyOneOfRemovedId:            checker.ERR,
	checker.ResponsePropertyOneOfRemovedId:        checker.ERR,
	checker.ResponseOptionalPropertyRemovedId:     checker.ERR,
	checker.OptionalResponseHeaderRemovedId:       checker.ERR,
	checker.RequestParameterDefaultValueChangedId: checker.ERR,
	checker.RequestPropertyDefaultValueChangedId:  checker.ERR,
	checker.APIPathRemovedWithDeprecationId:       checker.ERR,
	checker.APIRemovedWithDeprecationId:           checker.ERR,
	checker.APISecurityAddedCheckId:               checker.ERR,
}

// loadAPI reads an OpenAPI document. oasdiff compares only what a route uses, so each websocket message is given one.
func loadAPI(t *testing.T, text string) *load.SpecInfo {
	t.Helper()
	spec, err := openapi3.NewLoader().LoadFromData([]byte(text))
	require.NoError(t, err)
	schemas := spec.Components.Schemas
	for kind, message := range byType(schemas["Command"]) {
		spec.AddOperation("/websocket/command/"+kind, "POST", &openapi3.Operation{
			RequestBody: &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithJSONSchemaRef(message)},
			Responses:   openapi3.NewResponses(),
		})
	}
	for kind, message := range byType(schemas["Push"]) {
		push := openapi3.NewOperation()
		push.AddResponse(200, openapi3.NewResponse().WithJSONSchemaRef(message))
		spec.AddOperation("/websocket/push/"+kind, "GET", push)
	}
	spec, err = allof.MergeSpec(spec)
	require.NoError(t, err)
	return &load.SpecInfo{Spec: spec}
}

// byType gives the schema of each type of message, from a schema that is one message or a choice of them.
func byType(schema *openapi3.SchemaRef) map[string]*openapi3.SchemaRef {
	choices := schema.Value.OneOf
	if len(choices) == 0 {
		choices = openapi3.SchemaRefs{schema}
	}
	messages := map[string]*openapi3.SchemaRef{}
	for _, message := range choices {
		for _, kind := range message.Value.Properties["type"].Value.Enum {
			messages[fmt.Sprint(kind)] = message
		}
	}
	return messages
}

// breaks describes each change between two documents that could stop a client of the first.
func breaks(t *testing.T, released, current string) (found []string) {
	t.Helper()
	report, sources, err := diff.GetWithOperationsSourcesMap(diff.NewConfig(), loadAPI(t, released), loadAPI(t, current))
	require.NoError(t, err)
	config := checker.NewConfig(checker.GetAllChecks(), checker.WithSeverityLevels(levels))
	for _, change := range checker.CheckBackwardCompatibility(config, report, sources) {
		text := change.GetUncolorizedText(checker.NewDefaultLocalizer())
		found = append(found, fmt.Sprintf("%s %s: %s (%s)", change.GetOperation(), change.GetPath(), text, change.GetId()))
	}
	return found
}

func TestReleasedRoutesAndMessagesStillHold(t *testing.T) {
	eachRelease(t, func(t *testing.T, folder string) {
		for _, found := range breaks(t, string(read(t, folder, "openapi.yaml")), string(read(t, openAPIPath))) {
			t.Error(found)
		}
	})
}

func TestABreakIsToldFromAnAddition(t *testing.T) {
	released := string(read(t, "releases/1/openapi.yaml"))
	const lobbyPush = `        - $ref: "#/components/schemas/LobbyPush"` + "\n"
	for name, edit := range map[string]struct{ from, to, want string }{
		"a route is renamed":       {"  /healthz:", "  /health:", "GET /healthz"},
		"a route needs a login":    {"alive\n      security: []", "alive\n      security: [login: []]", "GET /healthz"},
		"a message is dropped":     {lobbyPush, "", "push/lobby"},
		"a command is dropped":     {"[watch, unwatch]", "[watch]", "unwatch"},
		"a command needs more":     {"[type, id]\n      properties:", "[type, id, key]\n      properties:\n        key: { type: string }", "key"},
		"a field changes its type": {"teeth: { type: integer, description: All", "teeth: { type: string, description: All", "teeth"},
		"an optional field goes":   {"color: { description: The `local`", "colour: { description: The `local`", "color"},
		"a value is renamed":       {"rounds_won", "rounds", "rounds_won"},

		"a value is added":   {"rounds_won", "rounds_won, luck", ""},
		"a field is added":   {"        notice: {", "        mood: { type: string }\n        notice: {", ""},
		"a command is added": {"[watch, unwatch]", "[watch, unwatch, wave]", ""},
		"a message is added": {lobbyPush, lobbyPush + "        - { properties: { type: { enum: [wave] } } }\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			require.Contains(t, released, edit.from)
			found := breaks(t, released, strings.ReplaceAll(released, edit.from, edit.to))
			if edit.want == "" {
				assert.Empty(t, found)
			} else {
				assert.Contains(t, strings.Join(found, "\n"), edit.want)
			}
		})
	}
}
