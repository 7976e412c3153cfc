package api

import (
	"net/http"
	"regexp"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/require"

	"parlor/server/config"
	"parlor/server/fault"
)

func description(t *testing.T) *openapi3.T {
	doc, err := openapi3.NewLoader().LoadFromData([]byte(Description))
	require.NoError(t, err)
	require.NoError(t, doc.Validate(t.Context()))
	return doc
}

func TestOpenAPIDescribesExactlyTheRoutersRoutes(t *testing.T) {
	server, err := New(Config{Settings: config.Default()})
	require.NoError(t, err)
	var routed, described []string
	for _, r := range server.app.GetRoutes(true) {
		if r.Method != http.MethodHead {
			routed = append(routed, r.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(r.Path, "{$1}"))
		}
	}
	for path, item := range description(t).Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	require.ElementsMatch(t, routed, described)
}

func TestOpenAPIListsExactlyTheProblemCodes(t *testing.T) {
	var listed, known []fault.Code
	for _, code := range description(t).Components.Schemas["ProblemCode"].Value.Enum {
		listed = append(listed, fault.Code(code.(string)))
	}
	for code := range statuses {
		known = append(known, code)
	}
	require.ElementsMatch(t, known, listed)
}
